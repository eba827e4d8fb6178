import chunkLoader, { type PCChunk } from 'prismarine-chunk';
import { AIR, gameData } from './block-states.js';
import { PRACTICE_VERSION } from './world.js';

export const MIN_Y = -64;
export const MAX_Y = 319;
const SECTIONS = 24;
const VOLUME = 4096;
const MAX_PALETTE_BITS = 8;
const DIRECT_BITS = 15;

/** The package's types declare a default export, but the module itself is the function. */
const Column = (chunkLoader as unknown as (version: string) => typeof PCChunk)(PRACTICE_VERSION);

/** The state ids of one chunk column, indexed by `cellIndex`. */
export type Cells = Uint16Array;

export function emptyCells(): Cells {
  return new Uint16Array(SECTIONS * VOLUME);
}

/** Takes world coordinates, or those within the chunk. */
export function cellIndex(x: number, y: number, z: number): number {
  return ((y - MIN_Y) << 8) | ((z & 15) << 4) | (x & 15);
}

const PLAINS = gameData.biomesByName['plains']?.id ?? 0;
const DAYLIGHT = Buffer.alloc(VOLUME / 2, 0xff);
const wire = Buffer.alloc(SECTIONS * (VOLUME * 2 + 1024));
const indices = new Uint16Array(VOLUME);
/** One more than a state's place in the palette being made, or zero. */
const paletteSlots = new Uint16Array(2 ** DIRECT_BITS);

/** Goes by way of the protocol's chunk format, which is many times quicker than setting each block. */
export function toColumn(cells: Cells): PCChunk {
  let end = 0;
  let highestFilled = 0;
  let lowestOpen = SECTIONS;
  for (let section = 0; section < SECTIONS; section++) {
    const start = end;
    end = writeSection(cells.subarray(section * VOLUME, (section + 1) * VOLUME), start);
    end = writeUniform(PLAINS, end);
    const filled = wire.readInt16BE(start);
    if (filled > 0) highestFilled = section;
    if (filled < VOLUME) lowestOpen = Math.min(lowestOpen, section);
  }
  const column = new Column(null);
  column.load(wire.subarray(0, end));
  light(column, lowestOpen, highestFilled + 1);
  return column;
}

/** Full daylight, with no shade. The mask's bit 0 is the section below the world. */
function light(column: PCChunk, lowest: number, highest: number): void {
  const lit = Array.from({ length: highest - lowest + 1 }, () => DAYLIGHT);
  const none = [[0, 0]];
  column.loadParsedLight?.(lit, [], [[0, (2 ** lit.length - 1) << (lowest + 1)]], none, none, none);
}

function writeSection(states: Cells, start: number): number {
  const first = states[0] ?? AIR;
  let same = 1;
  while (same < VOLUME && states[same] === first) same++;
  if (same === VOLUME) return writeUniform(first, wire.writeInt16BE(first === AIR ? 0 : VOLUME, start));

  const palette: number[] = [];
  let filled = 0;
  for (let cell = 0; cell < VOLUME; cell++) {
    const state = states[cell] ?? AIR;
    if (state !== AIR) filled++;
    indices[cell] = (paletteSlots[state] ||= palette.push(state)) - 1;
  }
  for (const state of palette) paletteSlots[state] = 0;

  let end = wire.writeInt16BE(filled, start);
  const bits = Math.max(4, Math.ceil(Math.log2(palette.length)));
  if (bits > MAX_PALETTE_BITS) return writePacked(states, DIRECT_BITS, wire.writeUInt8(DIRECT_BITS, end));
  end = writeVarInt(palette.length, wire.writeUInt8(bits, end));
  for (const state of palette) end = writeVarInt(state, end);
  return writePacked(indices, bits, end);
}

function writeUniform(value: number, start: number): number {
  return wire.writeUInt8(0, writeVarInt(value, wire.writeUInt8(0, start)));
}

/** Values fill each 64-bit word from its low end, and never span two words. */
function writePacked(values: Uint16Array, bits: number, start: number): number {
  const perWord = Math.floor(64 / bits);
  let end = writeVarInt(Math.ceil(VOLUME / perWord), start);
  for (let first = 0; first < VOLUME; first += perWord) {
    let low = 0;
    let high = 0;
    for (let cell = first, shift = 0; cell < first + perWord && cell < VOLUME; cell++, shift += bits) {
      const value = values[cell] ?? 0;
      if (shift < 32) low |= value << shift;
      if (shift + bits > 32) high |= shift < 32 ? value >>> (32 - shift) : value << (shift - 32);
    }
    end = wire.writeInt32BE(low, wire.writeInt32BE(high, end));
  }
  return end;
}

function writeVarInt(value: number, start: number): number {
  if (value < 0x80) return wire.writeUInt8(value, start);
  return writeVarInt(value >>> 7, wire.writeUInt8((value & 0x7f) | 0x80, start));
}

export function chunkKey(chunkX: number, chunkZ: number): number {
  return chunkX * 2 ** 22 + chunkZ;
}
