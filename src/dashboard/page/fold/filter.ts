/** Each part is left out to let everything through. */
export interface Filter {
  readonly bot?: string | undefined;
  readonly goal?: string | undefined;
  readonly round?: string | undefined;
}

interface Placed {
  readonly actor: string | null;
  readonly goal: string | null;
  readonly round: number | null;
}

/** For events and findings alike. */
export function passes({ bot, goal, round }: Filter, entry: Placed): boolean {
  return (
    (!bot || entry.actor === bot) &&
    (!goal || entry.goal === goal) &&
    (!round || entry.round === Number(round))
  );
}
