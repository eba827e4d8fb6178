import type { BotState } from '../domain/bot-state.js';
import { countOf, type Stock } from '../domain/stock.js';
import { armourOf } from '../rules/armour.js';
import { darkTicks } from '../rules/daylight.js';
import type { RuleBook } from '../rules/rule-book.js';
import { isPickaxe } from '../rules/tools.js';

export interface KitJob {
  readonly ticks: number;
  readonly underground: boolean;
  /** The names of what the crew has in sight, as in sightings. Food is chosen from these. */
  readonly inSight: readonly string[];
}

/** Ticks in the dark from which each thing repays the time that it takes to make. */
const WORTH = { sword: 300, stoneSword: 2400, torches: 6000, shield: 6000, chestplate: 18_000 };
/** Work that is half running costs a food point about this often. */
const TICKS_PER_FOOD_POINT = 300;
/** Wounds heal only above this food level, and at this cost for a fight's worth of them. */
const WELL_FED = 18;
const HEALING_POINTS = 9;
const STILL_RUNS = 7;
const MOST_FOOD_POINTS = 64;
const TORCHES = 16;

/** Best first. Raw chicken is left out, since it can bring on hunger. */
const MEALS = [
  { from: /^(cow|mooshroom)$/, raw: 'beef', cooked: 'cooked_beef' },
  { from: /^pig$/, raw: 'porkchop', cooked: 'cooked_porkchop' },
  { from: /sheep$/, raw: 'mutton', cooked: 'cooked_mutton' },
  { from: /^chicken$/, raw: null, cooked: 'cooked_chicken' },
];
/** More food than this is worth a furnace. */
const MOST_RAW_POINTS = 18;

/**
 * What a bot should get before a job, on top of what it holds: food for a long one, and arms for a dark one.
 * Empty on `peaceful`. None of it is needed for the job itself, so what cannot be had may be left out.
 */
export function kitFor(rules: RuleBook, bot: BotState, job: KitJob): Stock {
  if (!bot.conditions || bot.conditions.difficulty === 'peaceful') return {};
  const { difficulty, timeOfDay } = bot.conditions;
  const dark = job.underground ? job.ticks : darkTicks(timeOfDay, job.ticks);
  const danger = dark * { easy: 0.5, normal: 1, hard: 2 }[difficulty];
  const held = Object.keys(bot.inventory);
  const kit: Stock = {};
  if (danger >= WORTH.sword && !held.some((item) => item.endsWith('_sword')))
    kit[danger >= WORTH.stoneSword && held.some(isPickaxe) ? 'stone_sword' : 'wooden_sword'] = 1;
  if (job.underground && job.ticks >= WORTH.torches && countOf(bot.inventory, 'torch') < TORCHES / 4)
    kit['torch'] = TORCHES;
  if (danger >= WORTH.shield && !held.includes('shield')) kit['shield'] = 1;
  if (danger >= WORTH.chestplate && !held.some((item) => armourOf(item)?.part === 1))
    kit['iron_chestplate'] = 1;
  return { ...kit, ...rations(rules, bot, job, danger >= WORTH.stoneSword) };
}

function rations(rules: RuleBook, bot: BotState, job: KitJob, fights: boolean): Stock {
  const points = (item: string): number => rules.food(item)?.points ?? 0;
  const level = fights ? WELL_FED + HEALING_POINTS : STILL_RUNS;
  const wanted = Math.min(MOST_FOOD_POINTS, job.ticks / TICKS_PER_FOOD_POINT + level - bot.food);
  const carried = Object.entries(bot.inventory).reduce((sum, [item, count]) => sum + points(item) * count, 0);
  // A bot that has half of it does not set out for the rest.
  if (carried >= wanted / 2) return {};
  const meal = MEALS.find(({ from }) => job.inSight.some((name) => from.test(name)));
  if (!meal) return {};
  const item = wanted <= MOST_RAW_POINTS ? (meal.raw ?? meal.cooked) : meal.cooked;
  return { [item]: Math.ceil((wanted - carried) / points(item)) };
}
