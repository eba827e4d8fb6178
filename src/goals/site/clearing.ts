import type { CellJob } from '../../blueprints/worklist.js';
import type { Member, Work } from '../../domain/mind.js';
import { countOf, pool, spoken, type Stock } from '../../domain/stock.js';
import type { RuleBook } from '../../rules/rule-book.js';
import type { TeamView } from '../objective.js';
import type { Equipment } from './equipment.js';
import type { SiteState } from './site-state.js';

/** Fewer blocks than this are not worth another bot's walk. */
const SHARE = 10;
/** Ticks that a tool must save a bot to be worth making. */
const WORTH_A_TOOL = 900;
const HANDY_TOOLS = ['stone_pickaxe', 'stone_shovel', 'stone_axe'];
/** With no tool to be had, a block that takes a bare hand longer than this is left. */
const MAX_HAND_TICKS = 300;

/** The tools that the bot should have for its share of the blocks, which are counted by name. */
function toolsFor(
  rules: RuleBook,
  { inventory }: Member,
  share: Stock,
  canGet: (tool: string) => boolean,
): Stock {
  const saving = (tool: string): number =>
    Object.entries(share).reduce(
      (sum, [block, count]) => sum + count * (rules.digTicks(block, null) - rules.digTicks(block, tool) || 0),
      0,
    );
  const has = (kind: string): boolean =>
    Object.keys(inventory).some((item) => item.endsWith(kind.slice(kind.indexOf('_'))));
  const tools = HANDY_TOOLS.filter((tool) => !has(tool) && saving(tool) > WORTH_A_TOOL && canGet(tool));
  // A bot that can dig some of it starts on that.
  const needs = Object.keys(share).map((block) => rules.harvestTools(block));
  const lacking = needs.filter(
    (any) => any.length > 0 && !any.some((tool) => countOf(inventory, tool) > 0 || tools.includes(tool)),
  );
  const [least] = lacking.sort((a, b) => b.length - a.length)[0]?.filter(canGet) ?? [];
  return pool(
    [...tools, ...(least && lacking.length === needs.length ? [least] : [])].map((tool) => ({ [tool]: 1 })),
  );
}

/** A share of the digging for each free bot that it is worth. `jobs` are all that are left. */
export function clearingWork(
  site: SiteState,
  jobs: readonly CellJob[],
  team: TeamView,
  rules: RuleBook,
  equipment: Equipment,
): Work[] {
  const atWork = team.crew.filter((member) => site.taskOf(member)?.skill === 'clear').length;
  const hands = Math.min(team.crew.length, Math.ceil(jobs.length / SHARE));
  const away = ({ position }: Member): number =>
    Math.hypot(position.x - site.corner.x, position.z - site.corner.z);
  const free = team.crew.filter(({ tasks }) => tasks.length === 0).sort((a, b) => away(a) - away(b));
  if (free.length === 0 || hands <= atWork) return [];

  const canGet = (tool: string): boolean =>
    rules.durability(tool) <= rules.durability('iron_pickaxe') && equipment.canGet(tool, team);
  const held = pool(Object.values(team.held));
  const counted = new Set(jobs);
  const ready = site.worklist.toClear((job) => counted.has(job));
  const names = new Set(ready.map(({ actual }) => actual.name));
  // Snowballs are not worth a shovel.
  const byHand: string[] = jobs.some(({ actual }) => actual.name === 'snow') ? ['snow'] : [];
  for (const block of names) {
    const tools = byHand.includes(block) ? [] : rules.harvestTools(block);
    if (tools.length === 0 || tools.some((tool) => countOf(held, tool) > 0) || tools.some(canGet)) continue;
    if (!block.endsWith('_ore') && rules.digTicks(block, null) <= MAX_HAND_TICKS) {
      byHand.push(block);
      continue;
    }
    const cells = jobs.filter(({ actual }) => actual.name === block).map(({ cell }) => cell);
    site.skip(cells, `we have no ${spoken(tools[0] ?? 'tool')} for the ${spoken(block)}`);
    return [];
  }
  for (const block of byHand) names.delete(block);
  const share = pool(
    jobs.filter(({ actual }) => names.has(actual.name)).map(({ actual }) => ({ [actual.name]: 1 / hands })),
  );
  const plugs = Math.ceil(Math.min(64, ready.filter(({ kind }) => kind === 'plug').length / hands));
  return free.slice(0, hands - atWork).map((member) => ({
    bot: member.name,
    tasks: [
      {
        skill: 'clear',
        at: site.corner,
        blocks: Math.ceil(jobs.length / hands),
        ...(byHand.length > 0 && { byHand }),
      },
    ],
    uses: pool([
      toolsFor(rules, member, share, canGet),
      equipment.scaffoldingFor(member, team),
      { dirt: plugs },
    ]),
  }));
}
