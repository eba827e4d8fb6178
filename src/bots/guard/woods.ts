import type { Bot } from 'mineflayer';
import type { StoredSection } from '../terrain/section.js';
import type { Surroundings } from './surroundings.js';

/** A garden's worth of placed leaves proves nothing. */
const MIN_CHUNKS = 12;
/** There must be this many chunks with placed leaves for each with grown ones, as from a sapling. */
const DOMINANCE = 4;

/**
 * Leaves carry a flag that says that a player placed them, and keeps them from decaying. Cuberite and custom world
 * generators set it on every tree. This tells such a world by the chunks in view.
 */
export class Woods {
  private verdict: boolean | undefined;

  constructor(
    private readonly bot: Bot,
    private readonly world: Surroundings,
  ) {
    bot.on('chunkColumnLoad', () => void (this.verdict = undefined));
  }

  /** Whether the trees here come with placed leaves, so that the flag does not mark anybody's work. */
  arePasted(): boolean {
    return (this.verdict ??= this.census());
  }

  private census(): boolean {
    let [placed, grown] = [0, 0];
    for (const { column } of this.bot.world.getColumns()) {
      const { sections } = column as unknown as { sections: readonly (StoredSection | null)[] };
      const states = sections.flatMap((section) => section?.palette ?? []);
      const kinds = new Set(states.map((state) => this.world.of(state).kind));
      placed += Number(kinds.has('placed-leaves'));
      grown += Number(kinds.has('leaves'));
    }
    return placed >= MIN_CHUNKS && placed >= DOMINANCE * grown;
  }
}
