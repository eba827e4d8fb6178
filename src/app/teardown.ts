interface Closable {
  close(): void | Promise<void>;
}

/** Closes things in the reverse of the order in which they were opened. */
export class Teardown {
  private readonly opened: Closable[] = [];
  private closed: Promise<void> | undefined;

  /** Runs `start`, and if it throws, closes what it had opened. */
  static async guard<T>(start: (teardown: Teardown) => Promise<T>): Promise<T> {
    const teardown = new Teardown();
    try {
      return await start(teardown);
    } catch (error) {
      await teardown.close();
      throw error;
    }
  }

  add<T extends Closable>(thing: T): T {
    this.opened.push(thing);
    return thing;
  }

  /** Safe to call again. One thing that fails to close does not keep the others open. */
  close(): Promise<void> {
    return (this.closed ??= (async (): Promise<void> => {
      for (const thing of this.opened.reverse()) await Promise.allSettled([(async () => thing.close())()]);
    })());
  }
}
