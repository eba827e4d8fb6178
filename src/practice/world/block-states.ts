import minecraftData, { type IndexedBlock } from 'minecraft-data';
import { PRACTICE_VERSION } from './world.js';

export const gameData = minecraftData(PRACTICE_VERSION);

export type Properties = Readonly<Record<string, string>>;

/** The values that each of a block's properties takes, in the order of its state ids. */
export function propertiesOf(block: IndexedBlock): Map<string, readonly string[]> {
  return new Map(
    (block.states ?? []).map((state) => [
      state.name,
      state.type === 'bool' ? ['true', 'false'] : (state.values ?? []).map(String),
    ]),
  );
}

export function blockNamed(name: string): IndexedBlock | undefined {
  return Object.hasOwn(gameData.blocksByName, name) ? gameData.blocksByName[name] : undefined;
}

/** The state id of a known block. Properties that are left out, or that it lacks, keep the game's defaults. */
export function stateOf(name: string, properties: Properties = {}): number {
  const block = blockNamed(name);
  if (!block) throw new Error(`There is no block named ${name}`);
  let state = block.defaultState;
  let stride = 1;
  for (const [property, values] of [...propertiesOf(block)].toReversed()) {
    const wanted = values.indexOf(properties[property] ?? '');
    const usual = Math.floor((block.defaultState - block.minStateId) / stride) % values.length;
    if (wanted >= 0) state += (wanted - usual) * stride;
    stride *= values.length;
  }
  return state;
}

export function nameOf(state: number): string {
  return gameData.blocksByStateId[state]?.name ?? 'air';
}

export function isSolid(state: number): boolean {
  return gameData.blocksByStateId[state]?.boundingBox === 'block';
}

export const AIR = 0;
