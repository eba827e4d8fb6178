import { quoted } from '../domain/document.js';
import { InputError } from '../domain/errors.js';
import { BENCH_LIMITS, type SuiteEntry } from './task.js';

/** `5` is five seeds from `first` on, and `3-7` is a range. */
export function parseSeeds(text: string, first: number): number[] {
  const [, start, end] = /^(?:(\d{1,15})(?:-|\.\.))?(\d{1,15})$/.exec(text.trim()) ?? [];
  const length = start === undefined ? Number(end) : Number(end) - Number(start) + 1;
  if (!(length >= 1 && length <= BENCH_LIMITS.seeds)) {
    throw new InputError(
      `--seeds takes a count or a range such as 3-7, of 1 to ${BENCH_LIMITS.seeds} seeds, not ${quoted(text)}.`,
    );
  }
  return Array.from({ length }, (_, index) => Number(start ?? first) + index);
}

/** A filter picks the tasks with that very id or, when there are none, those whose ids contain it. */
export function selectTasks(
  suites: readonly (readonly SuiteEntry[])[],
  filters: readonly string[],
  limit = Infinity,
): SuiteEntry[] {
  const all = suites.flat();
  const picked = new Set(
    filters.flatMap((filter) => {
      const wanted = filter.trim().toLowerCase();
      const exact = all.filter(({ id }) => id.toLowerCase() === wanted);
      const found = exact.length > 0 ? exact : all.filter(({ id }) => id.toLowerCase().includes(wanted));
      if (found.length === 0) throw new InputError(`No task has ${quoted(filter)} in its id.`);
      return found;
    }),
  );
  return suites.flatMap((suite) =>
    suite.filter((entry) => filters.length === 0 || picked.has(entry)).slice(0, limit),
  );
}
