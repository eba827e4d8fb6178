/** Where a player digs for a block that cannot be seen from above. */
export interface Seam {
  /** An ore goes by another name in deepslate. */
  readonly blocks: readonly string[];
  /** The height for the feet. */
  readonly y: number;
  /** A rough guess at the blocks of tunnel that one find takes. */
  readonly tunnel: number;
}

/** The best height since 1.18 and before, and the tunnel. The deepest stay just above the lakes of lava. */
const SEAMS: Readonly<Record<string, readonly [now: number, before: number, tunnel: number]>> = {
  stone: [Infinity, Infinity, 0],
  deepslate: [-8, -Infinity, 0],
  coal_ore: [48, 48, 25],
  copper_ore: [48, 48, 25],
  iron_ore: [16, 40, 50],
  lapis_ore: [0, 15, 100],
  gold_ore: [-16, 20, 100],
  redstone_ore: [-53, 11, 60],
  diamond_ore: [-53, 11, 180],
};
/** Soil and the roots of caves lie above this. */
const ROCK_COVER = 10;
const BEDROCK_LAYERS = 5;

/** An ore as it is in stone and in deepslate. Any other block has one form. */
export function formsOf(block: string): string[] {
  const ore = block.replace(/^deepslate_/, '');
  return block.endsWith('_ore') ? [ore, `deepslate_${ore}`] : [block];
}

/** The seams under ground of this height, in a world that reaches down to `minY`. */
export function seamsUnder(surface: number, minY: number): Seam[] {
  return Object.entries(SEAMS).flatMap(([name, [now, before, tunnel]]) => {
    const y = Math.min(minY < 0 ? now : before, surface - ROCK_COVER);
    const blocks = minY < 0 ? formsOf(name) : [name];
    return y > minY + BEDROCK_LAYERS ? [{ blocks, y, tunnel }] : [];
  });
}
