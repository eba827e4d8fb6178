import type { Desk } from '../chat/desk.js';
import { itemsFor } from '../chat/give-orders.js';
import { offLimits } from '../chat/off-limits.js';
import { isAuto } from '../crew/auto-goals.js';
import type { LiveCrew } from '../dashboard/server/backend.js';
import { InputError } from '../domain/errors.js';
import { isBuildKind } from '../goals/build.js';
import { completeOrder } from '../goals/completion.js';
import { planGoal } from '../planning/plan.js';

const ADVICE =
  'Ask for something that can be mined, grown, hunted or crafted, or put it in a chest and say !allow beside it.';

type Controls = Pick<LiveCrew, 'submit' | 'complete' | 'cancel' | 'first' | 'setPaused'>;

/** What the dashboard's goal box and buttons do. As in chat, items that cannot be had are refused at once. */
export function goalControls(desk: Desk): Controls {
  const { coordinator, orders } = desk;
  const { rules, kinds } = coordinator.deps;
  const obtainable = new Map<string, boolean>();
  const canGet = (item: string): boolean => {
    if (!obtainable.has(item)) obtainable.set(item, planGoal(rules, { [item]: 1 }).feasible);
    return obtainable.get(item) === true;
  };
  const blueprints = (): string[] => kinds.filter(isBuildKind).flatMap((kind) => kind.blueprints());
  return {
    async submit(text) {
      if (isAuto(text)) return (await desk.auto(null)).first;
      const { order } = await orders.read(text, null);
      const plan = order.objective ? null : coordinator.plan(itemsFor(coordinator, order));
      if (plan?.refusal) throw new InputError(`${plan.refusal} ${offLimits(desk, plan) ?? ADVICE}`);
      return orders.place(order, null);
    },
    complete: async (text) =>
      completeOrder(text, await orders.scene(null), { blueprints: blueprints(), canGet }),
    cancel: (goal) => void coordinator.cancel(goal),
    first: (goal) => coordinator.first(goal),
    setPaused: (paused) => coordinator.setPaused(paused),
  };
}
