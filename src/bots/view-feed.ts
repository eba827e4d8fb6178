import type { Bot } from 'mineflayer';
import { Vec3 } from 'vec3';
import type { Position } from '../domain/position.js';
import {
  lookOf,
  SECTION_SIZE,
  sectionKey,
  type BlockLook,
  type EntityLook,
  type SectionFrame,
  type ViewFrame,
  type ViewSource,
} from '../domain/view-feed.js';

type Entity = Bot['entity'];
type Block = NonNullable<ReturnType<Bot['blockAt']>>;

/** Wall time: the picture is for a person, whatever the game's speed. */
const FRAME_MS = 100;
/** Reading sections stops after this long in a frame, so that being watched does not slow the bot. */
const BUDGET_MS = 12;
/** In sections. */
const RADIUS = 3;
const ABOVE = 3;
const BELOW = 2;

/** Offsets of the sections in view, nearest first. */
const IN_VIEW: readonly Vec3[] = (() => {
  const offsets: Vec3[] = [];
  for (let x = -RADIUS; x <= RADIUS; x++)
    for (let z = -RADIUS; z <= RADIUS; z++)
      for (let y = -BELOW; y <= ABOVE; y++) offsets.push(new Vec3(x, y, z).scaled(SECTION_SIZE));
  return offsets.toSorted((a, b) => a.norm() - b.norm());
})();

/** The view of whichever connection `current` gives. Nothing listens to the bot until somebody watches. */
export function viewOf(current: () => Bot | undefined): ViewSource {
  return (send) => {
    let survey: Survey | undefined;
    const frame = (): void => {
      const bot = current();
      const frames: ViewFrame[] = [];
      if (survey && !survey.covers(bot)) {
        survey.end();
        survey = undefined;
      }
      if (!survey && bot?.entity) {
        survey = new Survey(bot);
        frames.push({ type: 'reset' });
      }
      send([...frames, ...(survey?.news() ?? [{ type: 'entities', entities: [] }])]);
    };
    const timer = setInterval(frame, FRAME_MS);
    frame();
    return () => {
      clearInterval(timer);
      survey?.end();
    };
  };
}

/** What one watcher has been told of one bot's surroundings. */
class Survey {
  private readonly sent = new Map<string, Vec3>();
  private readonly stale = new Set<string>();
  private readonly dimension: string;

  constructor(private readonly bot: Bot) {
    this.dimension = bot.game.dimension;
    bot.on('blockUpdate', this.onBlock);
    bot.on('chunkColumnLoad', this.onColumn);
  }

  covers(bot: Bot | undefined): boolean {
    return bot === this.bot && bot.game.dimension === this.dimension;
  }

  end(): void {
    this.bot.off('blockUpdate', this.onBlock);
    this.bot.off('chunkColumnLoad', this.onColumn);
  }

  news(): ViewFrame[] {
    const frames: ViewFrame[] = [{ type: 'entities', entities: entitiesNear(this.bot) }];
    const centre = cornerOf(this.bot.entity.position);
    for (const [key, at] of this.sent) {
      // One section of slack, or a bot that paces along a border would have the rim sent again and again.
      const { x, y, z } = at.minus(centre).abs();
      if (Math.max(x, y, z) <= (RADIUS + 1) * SECTION_SIZE) continue;
      this.sent.delete(key);
      this.stale.delete(key);
      frames.push({ type: 'forget', at });
    }
    const deadline = performance.now() + BUDGET_MS;
    for (const offset of IN_VIEW) {
      const at = centre.plus(offset);
      const key = sectionKey(at);
      if (this.sent.has(key) && !this.stale.has(key)) continue;
      const section = readSection(this.bot, at);
      if (!section) continue;
      this.sent.set(key, at);
      this.stale.delete(key);
      frames.push(section);
      if (performance.now() > deadline) break;
    }
    return frames;
  }

  private readonly onBlock = (_before: Block | null, after: Block): void => {
    const key = sectionKey(cornerOf(after.position));
    if (this.sent.has(key)) this.stale.add(key);
  };

  private readonly onColumn = (corner: Position): void => {
    for (const [key, at] of this.sent) if (at.x === corner.x && at.z === corner.z) this.stale.add(key);
  };
}

function cornerOf({ x, y, z }: Position): Vec3 {
  return new Vec3(x, y, z)
    .scaled(1 / SECTION_SIZE)
    .floored()
    .scaled(SECTION_SIZE);
}

function readSection(bot: Bot, at: Vec3): SectionFrame | undefined {
  const column = bot.world.getColumnAt(at);
  if (!column) return undefined;
  const indexOf = new Map<number, number>();
  const palette: BlockLook[] = [];
  const runs: number[] = [];
  const cursor = new Vec3(0, 0, 0);
  let running = -1;
  let length = 0;
  for (cursor.y = at.y; cursor.y < at.y + SECTION_SIZE; cursor.y++) {
    for (cursor.z = 0; cursor.z < SECTION_SIZE; cursor.z++) {
      for (cursor.x = 0; cursor.x < SECTION_SIZE; cursor.x++) {
        const state = column.getBlockStateId(cursor);
        if (state !== running) {
          if (length > 0) runs.push(length);
          if (!indexOf.has(state)) indexOf.set(state, palette.push(lookOf(column.getBlock(cursor))) - 1);
          runs.push(indexOf.get(state) ?? 0);
          running = state;
          length = 0;
        }
        length += 1;
      }
    }
  }
  runs.push(length);
  // The types say that a column gives a biome, but it gives the biome's id.
  const biome = bot.registry.biomes[Number(column.getBiome(new Vec3(8, at.y + 8, 8)))]?.name ?? 'plains';
  return { type: 'section', at, biome: biome.replace('minecraft:', ''), palette, runs };
}

function entitiesNear(bot: Bot): EntityLook[] {
  const self = bot.entity;
  const others = Object.values(bot.entities).filter(
    (entity) => entity !== self && entity.position.distanceTo(self.position) < RADIUS * SECTION_SIZE,
  );
  return [{ ...entityLook(self), kind: 'player', label: bot.username }, ...others.map(entityLook)];
}

function entityLook(entity: Entity): EntityLook {
  const { id, name, username, position, yaw, pitch, height } = entity;
  return {
    id,
    kind: name ?? 'unknown',
    label: username ?? droppedItem(entity),
    position,
    yaw,
    pitch,
    height,
  };
}

function droppedItem(entity: Entity): string | null {
  // A drop's stack comes a packet after the drop itself, and `getDroppedItem` throws in between.
  const known = entity.name === 'item' && entity.metadata.some((entry) => typeof entry === 'object');
  return (known && entity.getDroppedItem()?.name) || null;
}
