/** How many leading entries of a sorted list have a key of at most `limit`. */
export function countUpTo<Entry>(
  sorted: readonly Entry[],
  key: (entry: Entry) => number,
  limit: number,
): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const entry = sorted[middle];
    if (entry !== undefined && key(entry) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function withSeq<Event extends { seq: number }>(
  events: readonly Event[],
  seq: number,
): Event | undefined {
  const event = events[countUpTo(events, (entry) => entry.seq, seq) - 1];
  return event?.seq === seq ? event : undefined;
}
