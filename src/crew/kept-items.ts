import { playerOf } from '../domain/goal.js';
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

  function bring(name: string): void {
    const { kept } = world.belongings.of(name);
    const items = common(kept, pool(Object.values(roster.inventories())));
    if (isEmpty(items) || coordinator.goals().some(({ goal }) => goal.returns && playerOf(goal) === name))
      return;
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
  const awaited = new Map<string | null, string | null>(
    coordinator.goals().map(({ goal }) => [goal.id, goal.returns ? null : playerOf(goal)]),
  );
  journal.subscribe((event) => {
    const player = event.type === 'goal-queued' && !event.spec.returns && playerOf(event.spec);
    if (player) awaited.set(event.goal, player);
    const name = event.type === 'goal-ended' && awaited.get(event.goal);
    if (!name) return;
    awaited.delete(event.goal);
    if (event.verdict.status === 'met' && world.isInSight(name)) queueMicrotask(() => bring(name));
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
