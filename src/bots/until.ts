import type { ActionContext } from './context.js';

/**
 * Checks `condition` now and on every tick. Resolves true as soon as it holds and false after `ticks`, and
 * rejects with the signal's reason when that aborts. The condition may steer the bot: it runs once a tick.
 */
export function until(
  { clock, signal }: Pick<ActionContext, 'clock' | 'signal'>,
  condition: () => boolean,
  ticks: number,
): Promise<boolean> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    if (condition()) return resolve(true);
    const end = clock.now() + ticks;
    const release = (): void => {
      unsubscribe();
      signal.removeEventListener('abort', abort);
    };
    const abort = (): void => {
      release();
      reject(signal.reason);
    };
    const unsubscribe = clock.onTick(() => {
      try {
        const holds = condition();
        if (!holds && clock.now() < end) return;
        release();
        resolve(holds);
      } catch (error) {
        release();
        reject(error);
      }
    });
    signal.addEventListener('abort', abort, { once: true });
  });
}
