import type { Bot } from 'mineflayer';
import type { StoredSection } from '../terrain/section.js';
import type { Material, Surroundings } from './surroundings.js';

/** A garden's worth of placed leaves proves nothing. */
const MIN_CHUNKS = 12;
/** There must be this many chunks with placed leaves for each with grown ones, as from a sapling. */
const DOMINANCE = 4;

interface StoredColumn {
  readonly sections: readonly (StoredSection | null)[];
}

/** Cuberite sends no palettes. */
function statesOf({ palette, data }: StoredSection): readonly number[] {
  if (palette) return palette;
  if (data.value !== undefined) return [data.value];
  const states = new Set<number>();
  for (let place = 0; place < 4096; place++) states.add(data.get(place));
  return [...states];
}

/**
 * Leaves carry a flag that says that a player placed them, and keeps them from decaying. Cuberite and custom world
 * generators set it on every tree. This tells such a world by the chunks in view.
 */
export class Woods {
  private readonly seen = new WeakMap<StoredColumn, ReadonlySet<Material['kind']>>();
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
      const kinds = this.kindsIn(column as unknown as StoredColumn);
      placed += Number(kinds.has('placed-leaves'));
      grown += Number(kinds.has('leaves'));
    }
    return placed >= MIN_CHUNKS && placed >= DOMINANCE * grown;
  }

  /** As first seen, so that felling does not change the count. */
  private kindsIn(column: StoredColumn): ReadonlySet<Material['kind']> {
    let kinds = this.seen.get(column);
    if (!kinds) {
      const states = column.sections.flatMap((section) => (section ? statesOf(section) : []));
      this.seen.set(column, (kinds = new Set(states.map((state) => this.world.of(state).kind))));
    }
    return kinds;
  }
}
