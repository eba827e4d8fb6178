import { Layout } from '../../blueprints/layout.js';
import { materialsOf } from '../../blueprints/materials.js';
import type { BlockState } from '../../domain/block-state.js';
import { distance } from '../../domain/position.js';
import { pool } from '../../domain/stock.js';
import type { RuleBook } from '../../rules/rule-book.js';
import type { WatchedBlocks } from '../../world/blocks.js';
import type { TeamView } from '../objective.js';

const WOODS = ['dark_oak', 'pale_oak', 'oak', 'spruce', 'birch', 'jungle', 'acacia', 'cherry', 'mangrove'];
const WOODEN = new RegExp(`(?<=^|^stripped_)(?:${WOODS.join('|')})(?=_(?!leaves|sapling|roots|propagule))`);

/** From the site. */
const NEAR = 48;

const woodOf = (name: string): string | undefined => WOODEN.exec(name)?.[0];
const madeOf = (state: BlockState, wood: string): BlockState => ({
  ...state,
  name: state.name.replace(WOODEN, wood),
});

/** By the wood that is drawn: the one to use in its place. Only wood that is not to be had near by has one. */
export function chooseWoods(
  layout: Layout,
  team: TeamView,
  rules: RuleBook,
  blocks: WatchedBlocks,
): Map<string, string> {
  const unbuilt = new Map<string, BlockState[]>();
  for (const [cell, state] of layout.blocks()) {
    const wood = woodOf(state.name);
    if (!wood || woodOf(blocks.at(cell)?.name ?? '')) continue;
    unbuilt
      .set(wood, unbuilt.get(wood) ?? [])
      .get(wood)
      ?.push(state);
  }
  const swaps = new Map<string, string>();
  for (const [drawn, states] of unbuilt) {
    const priceIn = (wood: string): { wood: string; ticks: number; isNear: boolean } => {
      const { steps, ticks } = team.plan(pool(states.map((state) => materialsOf(madeOf(state, wood)))));
      const isSought = steps.some(({ task }) => task.lookFor?.includes(`${wood}_log`));
      const isFar = steps.some(
        ({ task: { item, at } }) => item === `${wood}_log` && at && distance(at, layout.box.min) > NEAR,
      );
      return { wood, ticks: isSought ? Infinity : ticks, isNear: ticks < Infinity && !isSought && !isFar };
    };
    const asDrawn = priceIn(drawn);
    if (asDrawn.isNear) continue;
    const others = WOODS.filter((wood) => rules.isItem(`${wood}_log`)).map(priceIn);
    const [best] = others.filter(({ ticks }) => ticks < asDrawn.ticks).sort((a, b) => a.ticks - b.ticks);
    if (best) swaps.set(drawn, best.wood);
  }
  return swaps;
}

/** With the swaps made. A block that stands already, in whatever wood, stays. */
export function withWoods(layout: Layout, swaps: ReadonlyMap<string, string>, blocks: WatchedBlocks): Layout {
  return Layout.of(layout.box, (cell) => {
    const state = layout.at(cell);
    const drawn = state && woodOf(state.name);
    if (!state || !drawn) return state;
    const standing = blocks.at(cell)?.name ?? '';
    const asItStands = madeOf(state, woodOf(standing) ?? drawn);
    return asItStands.name === standing ? asItStands : madeOf(state, swaps.get(drawn) ?? drawn);
  });
}
