import { gunzipSync } from 'node:zlib';
import nbt from 'prismarine-nbt';
import { z } from 'zod';
import { parseState, type BlockState } from '../domain/block-state.js';
import { boxAround, cellsOf, volumeOf, type Box } from '../domain/box.js';
import { checkValue, readBytes } from '../domain/document.js';
import { InputError } from '../domain/errors.js';
import { positionSchema, type Position } from '../domain/position.js';
import { boxOfSize, checkSize, LIMITS } from './blueprint.js';
import { Layout } from './layout.js';
import { fromBefore114, fromNumbers } from './old-blocks.js';

/** Checked as a whole: a schema for each of a million numbers would be slow. */
const list = <T>(): z.ZodType<T[]> => z.custom<T[]>(Array.isArray, 'missing');
const unsigned = z.int().transform((short) => short & 0xffff);
const measures = z.object({ Width: unsigned, Height: unsigned, Length: unsigned });
const triple = z.tuple([z.int(), z.int(), z.int()]).transform(([x, y, z]) => ({ x, y, z }));
const textPalette = z.record(z.string(), z.int());
const tagPalette = z.array(
  z
    .object({ Name: z.string(), Properties: z.record(z.string(), z.string()).default({}) })
    .transform(({ Name, Properties }) => ({ name: parseState(Name).name, properties: Properties })),
);

const sponge2 = measures.extend({ Palette: textPalette, BlockData: list<number>() });
const sponge3 = measures.extend({ Blocks: z.object({ Palette: textPalette, Data: list<number>() }) });
const mcEdit = measures.extend({
  Blocks: list<number>(),
  Data: list<number>(),
  AddBlocks: list<number>().default([]),
});
const litematic = z.object({
  Regions: z.record(
    z.string(),
    z.object({
      Position: positionSchema,
      Size: positionSchema,
      BlockStatePalette: tagPalette,
      BlockStates: list<[high: number, low: number]>(),
    }),
  ),
});
const structure = z.object({
  size: triple,
  palette: tagPalette.optional(),
  palettes: z.array(tagPalette).optional(),
  blocks: z.array(z.object({ pos: triple, state: z.int() })),
});

/** The data versions of 1.13, whose names 1.14 gave to other blocks. */
const RELEASE_1_13 = { from: 1519, before: 1901 };

type Tags = Record<string, unknown>;

/** Reads a Sponge, Litematica, MCEdit or structure file. The contents tell which it is, whatever its extension. */
export function readSchematic(file: string): Layout {
  const root = readTags(file);
  const tags = (root.Schematic ?? root) as Tags;
  const layout = new SchematicReader(file, tags).read().movedTo({ x: 0, y: 0, z: 0 });
  const version = Number(tags.DataVersion ?? tags.MinecraftDataVersion ?? (tags.Version === 1 && 1631));
  return version >= RELEASE_1_13.from && version < RELEASE_1_13.before
    ? layout.withStates(fromBefore114)
    : layout;
}

function readTags(file: string): Tags {
  const bytes = readBytes(file, LIMITS.fileBytes);
  try {
    const isPacked = bytes[0] === 0x1f;
    const plain = isPacked ? gunzipSync(bytes, { maxOutputLength: LIMITS.unpackedBytes }) : bytes;
    return z.looseObject({}).parse(nbt.simplify(nbt.parseUncompressed(plain, 'big')));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE')
      throw new InputError(`${file} is too large: it unpacks to more than ${LIMITS.unpackedBytes} bytes.`);
    const cause = code.startsWith('Z_')
      ? 'its compressed data is cut short or corrupt'
      : 'it is not whole NBT data';
    throw new InputError(`${file} is damaged, or no schematic: ${cause}.`, { cause: error });
  }
}

class SchematicReader {
  constructor(
    private readonly file: string,
    private readonly tags: Tags,
  ) {}

  read(): Layout {
    const { tags } = this;
    if (tags.Regions) return this.litematic();
    if (tags.size) return this.structure();
    if (Array.isArray(tags.Blocks)) return this.mcEdit();
    if (tags.Blocks) {
      const { Blocks, ...size } = this.check(sponge3);
      return this.sponge({ ...size, Palette: Blocks.Palette, BlockData: Blocks.Data });
    }
    if (tags.Palette) return this.sponge(this.check(sponge2));
    throw new InputError(`${this.file} is NBT, but no Sponge, Litematica, MCEdit or structure file.`);
  }

  private sponge(schematic: z.infer<typeof sponge2>): Layout {
    const box = this.boxOf(schematic);
    const palette = new Map(Object.entries(schematic.Palette).map(([text, id]) => [id, parseState(text)]));
    const cells: BlockState[] = [];
    let [id, shift] = [0, 0];
    for (const byte of schematic.BlockData) {
      id |= (byte & 0x7f) << shift;
      shift += 7;
      if (byte & 0x80) continue;
      cells.push(this.known(palette.get(id)));
      id = shift = 0;
    }
    this.expectBlocks(cells.length, box);
    return new Layout(box, cells);
  }

  private mcEdit(): Layout {
    const { Blocks, Data, AddBlocks, ...size } = this.check(mcEdit);
    const box = this.boxOf(size);
    this.expectBlocks(Math.min(Blocks.length, Data.length), box);
    return fromNumbers(box, (index) => {
      const high = ((AddBlocks[index >> 1] ?? 0) >> (index & 1 ? 4 : 0)) & 15;
      return [(high << 8) | ((Blocks[index] ?? 0) & 0xff), (Data[index] ?? 0) & 15];
    });
  }

  private litematic(): Layout {
    const regions = Object.values(this.check(litematic).Regions).map((region) => {
      const { Position: start, Size: size } = region;
      // A negative size reaches back from the position.
      const end = (axis: keyof Position): number => start[axis] + size[axis] - Math.sign(size[axis]);
      return { ...region, box: boxAround([start, { x: end('x'), y: end('y'), z: end('z') }]) };
    });
    const whole = boxAround(regions.flatMap(({ box }) => [box.min, box.max]));
    checkSize(this.file, whole);
    const parts = regions.map(({ box, BlockStatePalette: palette, BlockStates: longs }) => {
      const bits = Math.max(2, Math.ceil(Math.log2(palette.length)));
      this.expectBlocks(Math.min(volumeOf(box), Math.floor((longs.length * 64) / bits)), box);
      // An entry may run on from one long into the next.
      const bit = (place: number): number => ((longs[place >> 6]?.[place & 32 ? 0 : 1] ?? 0) >>> place) & 1;
      const cells = Array.from(cellsOf(box), (_, index) => {
        let id = 0;
        for (let offset = 0; offset < bits; offset++) id |= bit(index * bits + offset) << offset;
        return this.known(palette[id]);
      });
      return new Layout(box, cells);
    });
    return Layout.of(whole, (cell) => {
      const states = parts.flatMap((part) => part.at(cell) ?? []);
      return states.find(({ name }) => name !== 'air') ?? states[0] ?? null;
    });
  }

  private structure(): Layout {
    const { size, palettes, palette = palettes?.[0] ?? [], blocks } = this.check(structure);
    const box = boxOfSize(size.x, size.y, size.z);
    checkSize(this.file, box);
    const keyOf = ({ x, y, z }: Position): string => `${x} ${y} ${z}`;
    const states = new Map(blocks.map(({ pos, state }) => [keyOf(pos), this.known(palette[state])]));
    return Layout.of(box, (cell) => states.get(keyOf(cell)) ?? null);
  }

  private check<Schema extends z.ZodType>(schema: Schema): z.output<Schema> {
    return checkValue(this.tags, schema, () => `${this.file} is damaged`);
  }

  private boxOf({ Width, Height, Length }: z.infer<typeof measures>): Box {
    const box = boxOfSize(Width, Height, Length);
    checkSize(this.file, box);
    return box;
  }

  private expectBlocks(count: number, box: Box): void {
    if (count !== volumeOf(box))
      throw new InputError(
        `${this.file} is damaged: it has ${count} blocks, but its size is ${volumeOf(box)}.`,
      );
  }

  private known(state: BlockState | undefined): BlockState {
    if (!state) throw new InputError(`${this.file} is damaged: it has a block that its palette lacks.`);
    return state;
  }
}
