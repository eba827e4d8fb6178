/** More than ever run at once. */
const GOALS_KEPT = 64;

/** State by goal id. The goals that have gone longest without a look-up are forgotten. */
export function perGoal<State>(fresh: () => State): (goal: string) => State {
  const states = new Map<string, State>();
  return (goal: string): State => {
    const state = states.get(goal) ?? fresh();
    states.delete(goal);
    states.set(goal, state);
    for (const oldest of states.keys()) {
      if (states.size <= GOALS_KEPT) break;
      states.delete(oldest);
    }
    return state;
  };
}
