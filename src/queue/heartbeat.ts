const BEAT_MS = 500;
/** Beats are counted, not timed, so that a freeze of this process is not blamed on the other side. */
const MISSED_BEATS = 6;

/** Asks twice a second, one question at a time, and knows how long it has gone unanswered. */
export class Heartbeat {
  /** By the wall clock, which unlike the monotonic one goes on while a laptop sleeps. */
  private askedAt = Date.now();
  private missed = 0;
  private isAsking = false;
  private readonly timer: NodeJS.Timeout;

  /** `onAnswer` is given the time between the last two questions that were answered. */
  constructor(
    private readonly ask: () => Promise<unknown>,
    private readonly onAnswer: (gapMs: number) => void = () => {},
  ) {
    this.timer = setInterval(() => void this.beat(), BEAT_MS);
  }

  get isAnswered(): boolean {
    return this.missed < MISSED_BEATS;
  }

  /** Since the last question that was answered was put. */
  get ageMs(): number {
    return Date.now() - this.askedAt;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private async beat(): Promise<void> {
    this.missed += 1;
    if (this.isAsking) return;
    this.isAsking = true;
    const now = Date.now();
    const isAnswered = await this.ask().then(
      () => true,
      () => false,
    );
    this.isAsking = false;
    if (!isAnswered) return;
    const gapMs = now - this.askedAt;
    [this.askedAt, this.missed] = [now, 0];
    this.onAnswer(gapMs);
  }
}
