import { cellsOf } from '../../domain/box.js';
import type { Position } from '../../domain/position.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { CROPS } from '../../rules/block-lists.js';
import { type SessionContext, shun } from '../bot-session.js';
import { near, type PathGoal, reaching } from '../movement/path-goals.js';
import { standingScaffolds } from '../movement/scaffold.js';
import { isUnderground } from '../movement/trail.js';
import { travel } from '../movement/travel.js';
import { isInYard } from '../sight/yards.js';
import { cellOf, centreOf, feetCell, flatDistance, keyOf, offset, SIDES } from '../terrain/cell.js';
import { BLOCK_REACH, sightline } from '../terrain/sightline.js';
import { oldEntrance } from '../tidy/traces.js';
import { breakBlock, clearBlock } from './break-block.js';
import { findRoom } from './stow.js';
import { harvestingTool, hasSilkTouch, lackOfTool } from './tools.js';
import { watchYield } from './yields.js';
import { countHeld, holdsPickaxe } from '../inventory.js';

/** From this near, what a block drops is mostly picked up without another step. */
const BESIDE = 1.6;
/** For a window, which the server closes when the player drifts off. */
const EASY_REACH = 3.5;
/** For each block of a tunnel, a shaft, a climb and a walk, with a stone pickaxe. */
const TICKS = { along: 27, down: 15, up: 25, overland: 5 };
const TIDY_RADIUS = 10;
/** A block no further than this from an old shaft is reached through it. */
const SHAFT_RANGE = 24;
const UNREACHABLE_TICKS = 12_000;
/** For the drops of a column of cane, which comes down a block a tick. */
const TOPPLE_TICKS = 3;

export function inReach({ bot, terrain }: SessionContext, block: Position): boolean {
  return reaching(terrain, block, BLOCK_REACH).holds(bot.entity.position);
}

export function approach(context: SessionContext, block: Position): Promise<Outcome> {
  return travel(context, reaching(context.terrain, block, EASY_REACH, EASY_REACH));
}

/** Marks the target as this bot's until the next one or the end of the job, so that crew mates choose others. */
export function claim({ bot, teamwork }: SessionContext, target: Position | number): void {
  teamwork.claims.set(bot.username, target);
}

/**
 * Where to break ground for a buried block: at the bot's old shaft if it keeps the land tidy, or over the block if
 * the bot stands in a yard, or if climbing out and walking there is quicker than a tunnel from here.
 */
function wayDown(context: SessionContext, block: Position): PathGoal | null {
  const { bot, terrain } = context;
  const here = feetCell(bot.entity.position);
  const [up, down] = [terrain.climbOut(here), terrain.depth(block)];
  if (down < 2) return null;
  const entrance = oldEntrance(context);
  if (entrance && flatDistance(entrance, block) < SHAFT_RANGE)
    return near({ ...offset(entrance, 0.5, 0, 0.5), y: Math.min(entrance.y, block.y) }, 0.5);
  const ground = { ...centreOf(block), y: terrain.surface(block.x, block.z) + 1 };
  if (terrain.kindOf(cellOf(offset(ground, 0, -1, 0))).water || isInYard(context, block.x, block.z))
    return null;
  if (!isUnderground(context, here)) return isInYard(context, here.x, here.z) ? near(ground, BESIDE) : null;
  const along = Math.abs(block.x - here.x) + Math.abs(block.z - here.z);
  const tunnel =
    along * TICKS.along +
    Math.max(0, here.y - block.y) * TICKS.down +
    Math.max(0, block.y - here.y) * TICKS.up;
  const overland = up * TICKS.up + flatDistance(here, block) * TICKS.overland + down * TICKS.down;
  return overland * (context.policy().tidy ? 2 : 1) < tunnel ? near(ground, BESIDE) : null;
}

async function getInReach(context: SessionContext, block: Position, gone: () => boolean): Promise<Outcome> {
  const { terrain } = context;
  if (inReach(context, block)) return done;
  const start = wayDown(context, block);
  if (start) await travel(context, start, gone);
  const beside = await travel(context, reaching(terrain, block, BESIDE), gone);
  return beside.ok ? beside : travel(context, reaching(terrain, block, BLOCK_REACH), gone);
}

export function digTo(context: SessionContext, block: Position): Promise<Outcome> {
  claim(context, block);
  const { bot, terrain, rules } = context;
  const isTooHard = (cell: Position): boolean => {
    const tools = rules.harvestTools(terrain.kindOf(cell).name);
    return tools.length > 0 && tools.every((tool) => countHeld(bot, tool) === 0);
  };
  const hasPickaxe = holdsPickaxe(bot);
  // By hand, a block of rock takes longer than making a pickaxe where the bot has met it.
  const meetsRock = (): boolean => {
    const feet = feetCell(bot.entity.position);
    const beside = SIDES.map(([dx, dz]) => offset(feet, dx, 0, dz));
    return bot.entity.onGround && [offset(feet, 0, -1, 0), ...beside].some(isTooHard);
  };
  return getInReach(context, block, () => !hasPickaxe && meetsRock());
}

/** What lies round a block that cannot be reached is as hard to get at, for any bot of the crew. */
function giveUpOn(context: SessionContext, block: Position): void {
  const { terrain, teamwork } = context;
  const spread = terrain.kindOf(block).ground ? 2 : 0;
  const box = { min: offset(block, -spread, -1, -spread), max: offset(block, spread, 1, spread) };
  for (const cell of cellsOf(box)) shun(context, teamwork.unreachable, keyOf(cell), UNREACHABLE_TICKS);
}

export async function dig(context: SessionContext, at: Position, item?: string): Promise<Outcome> {
  const { bot, terrain, memory, clock, rules, signal } = context;
  const block = cellOf(at);
  const kind = terrain.kindOf(block);
  const gone = (): boolean => terrain.kindOf(block).name !== kind.name;
  if (kind === terrain.kinds.unknown) return failed('none-in-sight', 'that block is out of sight');
  if (kind.name.endsWith('air')) return done;
  if (item !== undefined && harvestingTool(context, kind, item) === undefined)
    return lackOfTool(context, kind.name, item);
  claim(context, block);
  if (item !== undefined && !(await findRoom(context, item)))
    return failed('no-room', 'my inventory is full');
  const walked = await getInReach(context, block, gone);
  if (gone()) return done;
  if (!walked.ok) {
    giveUpOn(context, block);
    return walked;
  }
  for (const position of sightline(terrain, bot.entity.position, block)?.leaves ?? [])
    await clearBlock(context, position);
  if (gone()) return done;
  const topples = !kind.floor && terrain.at(block.x, block.y + 1, block.z).name === kind.name;
  const seed = CROPS.get(kind.name)?.seed;
  if (seed) memory.reaped.push({ seed, plot: block });
  if (kind.log) memory.felling = block;
  const tool = item === undefined ? null : harvestingTool(context, kind, item);
  const drops = rules.blockDrops(
    kind.name,
    tool?.name ?? null,
    kind.properties,
    hasSilkTouch(context, tool ?? null),
  );
  const judge = watchYield(
    context,
    kind.name,
    drops.filter((drop) => drop.item === item),
  );
  const outcome = await breakBlock(context, block, item);
  await clock.wait(topples ? TOPPLE_TICKS : 1, signal);
  // A false ore turns to rock, and was never broken.
  return terrain.kindOf(block).name === (block.y < 0 ? 'deepslate' : 'stone') ? outcome : judge(outcome);
}

export async function tidy(context: SessionContext): Promise<void> {
  const here = context.bot.entity.position;
  const nearby = standingScaffolds(context).filter(
    (cell) => flatDistance(centreOf(cell), here) < TIDY_RADIUS,
  );
  for (const cell of nearby.toReversed()) await dig(context, cell);
}
