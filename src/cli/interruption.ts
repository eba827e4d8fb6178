const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const GRACE_MS = 4000;

/**
 * Resolves on Ctrl-C or SIGTERM. The command then has a few seconds to wind down before the process ends anyway.
 * Until this is called, a signal ends the process at once. A second signal means nothing, because npm passes on
 * the one that the terminal has already sent.
 */
export function interruption(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) {
      process.on(signal, () => {
        setTimeout(() => process.exit(1), GRACE_MS);
        resolve();
      });
    }
  });
}
