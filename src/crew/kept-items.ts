import { playerOf, type Goal } from '../domain/goal.js';
import { describePosition } from '../domain/position.js';
import { common, countOf, describeStock, isEmpty, pool } from '../domain/stock.js';
import type { Journal } from '../journal/index.js';
import type { Coordinator } from './coordinator.js';

/** Has the crew bring players what it kept for them when they turn up, and tell those who log in far off. */
export function returnKeptItems(coordinator: Coordinator, journal: Journal, timeout: number): void {
  const { world, roster, voice } = coordinator.deps;

  function holdersFor(player: string): ReturnType<typeof roster.online> {
    const kept = Object.keys(world.belongings.of(player).kept);
    return roster.online().filter(({ state }) => kept.some((item) => countOf(state.inventory, item) > 0));
  }

  /** Players who turned up while a return was under way, which may just then have given them up. */
  const turnedUp = new Set<string>();

  function bring(name: string): void {
    if (coordinator.goals().some(({ goal }) => goal.returns && playerOf(goal) === name))
      return void turnedUp.add(name);
    turnedUp.delete(name);
    const { kept } = world.belongings.of(name);
    const items = common(kept, pool(Object.values(roster.inventories())));
    if (isEmpty(items)) return;
    const [text, bots] = [describeStock(items), holdersFor(name).map((bot) => bot.name)];
    voice.answer(`${name}, we kept ${text} for you. Here it comes.`);
    const request = {
      text,
      items,
      bots,
      timeout,
      returns: true,
      destination: { kind: 'player' as const, name },
    };
    coordinator.submit(request, name).catch((error: Error) => voice.answer(error.message));
  }

  world.on('appeared', bring);
  for (const name of world.belongings.owners()) if (world.isInSight(name)) bring(name);
  // The player may have come back while the crew was still at work.
  const open = new Map<string | null, Goal>(coordinator.goals().map(({ goal }) => [goal.id, goal]));
  journal.subscribe((event) => {
    if (event.type === 'goal-queued') open.set(event.goal, event.spec);
    const goal = open.get(event.goal);
    if (event.type !== 'goal-ended' || !goal) return;
    open.delete(event.goal);
    const name = playerOf(goal);
    if (name === null || event.verdict.status !== 'met' || !world.isInSight(name)) return;
    if (!goal.returns || turnedUp.has(name)) queueMicrotask(() => bring(name));
  });
  roster.on('report', (report) => {
    if (report.type !== 'logged-in') return;
    const { player, bot } = report;
    const [holder] = holdersFor(player);
    if (holder?.name !== bot) return;
    const things = describeStock(world.belongings.of(player).kept);
    const where = describePosition(holder.state.position);
    voice.answer(`We have your ${things}, at ${where}. Come near, or say !come X Y Z.`, { player, bot });
  });
}
