import { z } from 'zod';
import type { Plot } from '../../skills/farm.js';
import { cellsOf, type Box } from '../domain/box.js';
import { TICKS_PER_SECOND } from '../domain/clock.js';
import type { Permit } from '../domain/conduct.js';
import type { Entry } from '../domain/event.js';
import type { Verdict } from '../domain/goal.js';
import type { Work } from '../domain/mind.js';
import { describePosition, distance, type Position } from '../domain/position.js';
import { countOf, type Stock } from '../domain/stock.js';
import { wasInterrupted, type Task } from '../domain/task.js';
import { CROPS, FRUIT } from '../rules/block-lists.js';
import type { Assessment, Objective, ObjectiveContext, ObjectiveKind, TeamView } from './objective.js';
import { boxOf, describeSite, goAndSee, SITE_LIMITS, siteSchema } from './site.js';
import { storeTasks, usableChests } from './store.js';
import { after, readSite } from './words.js';

const SEEDS = [...CROPS.values()].map(({ seed }) => seed);
const PRODUCE = [...SEEDS, 'wheat', 'beetroot', 'poisonous_potato', 'melon_slice', 'pumpkin'];
const AROUND = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;
const PLOTS_A_TASK = { least: 9, most: 36 };
const MAX_TRIES = 2;
/** A standing order then tries again what it had given up. */
const REST_TICKS = 120 * TICKS_PER_SECOND;
/** A farmer goes to a chest within `range` once it has `load` of something, and keeps `seeds`. */
const UNLOAD = { range: 48, load: 24, seeds: 8 };

const farmSchema = siteSchema.extend({ keep: z.boolean().optional() });
type FarmSpec = z.infer<typeof farmSchema>;

export const farm: ObjectiveKind<FarmSpec> = {
  kind: 'farm',
  schema: farmSchema,
  tier: ({ keep }) => (keep ? 'standing' : 'direct'),
  describe: (spec) => `${spec.keep ? 'keep farming' : 'farm'} ${describeSite(spec)}`,

  read(words, context) {
    const always = after('keep farming', words);
    const rest = always ?? after('farm', words);
    if (rest === null) return null;
    const site = readSite(rest, context, { ...SITE_LIMITS, usage: 'farm at 12 64 -3 radius 8' });
    return always === null ? site : { ...site, keep: true };
  },

  start: (spec, context) => new FarmObjective(spec, context),
};

const plotsOf = (task: Task): Plot[] => (task.plots as Plot[] | undefined) ?? [];
const keyOf = ({ at }: Pick<Plot, 'at'>): string => describePosition(at);

class FarmObjective implements Objective {
  readonly watches: readonly [Box];
  readonly permits: readonly Permit[];
  /** The seed of each plot on which a crop has been seen. */
  private readonly seeds = new Map<string, string>();
  private readonly tries = new Map<string, number>();
  private readonly cut = new Set<string>();
  /** Plots whose farmer was cut off, and may have left their crop lying. */
  private readonly abandoned = new Set<string>();
  private field: { revision: number; ripe: Plot[]; bare: Plot[] } | undefined;
  private rested = { at: 0, excused: new Set<object>() };

  constructor(
    private readonly spec: FarmSpec,
    private readonly context: ObjectiveContext,
  ) {
    const box = boxOf(spec);
    this.watches = [box];
    this.permits = [{ box, dig: [...CROPS.keys(), ...FRUIT], place: SEEDS }];
  }

  follow(entry: Entry): void {
    if (entry.type !== 'task-ended') return;
    const keys = plotsOf(entry.task).map(keyOf);
    if (wasInterrupted(entry.outcome)) return keys.forEach((key) => this.abandoned.add(key));
    const { ripe = [], bare = [] } = this.survey() ?? {};
    const undone = new Set([...ripe, ...bare].map(keyOf));
    for (const key of keys) {
      this.abandoned.delete(key);
      if (undone.has(key)) this.tries.set(key, (this.tries.get(key) ?? 0) + 1);
      else this.cut.add(key);
    }
  }

  assess(team: TeamView): Assessment {
    const field = this.survey();
    if (!field) return goAndSee(this.spec, team);
    if (this.spec.keep && team.now - this.rested.at > REST_TICKS) {
      this.rested = { at: team.now, excused: new Set(team.setbacks.map(({ failure }) => failure)) };
      this.tries.clear();
    }
    const inHand = new Set(team.crew.flatMap(({ tasks }) => tasks.flatMap(plotsOf)).map(keyOf));
    const isOpen = (plot: Plot): boolean =>
      !inHand.has(keyOf(plot)) && (this.tries.get(keyOf(plot)) ?? 0) < MAX_TRIES;
    const work = [
      ...this.unloading(team),
      ...harvesting(field.ripe.filter(isOpen), team),
      ...sowing(field.bare.filter(isOpen), this.abandoned, team),
    ];
    const left = field.ripe.length + field.bare.length;
    const over = work.length === 0 && team.crew.every(({ tasks }) => tasks.length === 0);
    const why = team.setbacks.at(-1)?.failure.detail ?? 'we have no seed for them';
    return {
      met: over && (left === 0 || this.spec.keep === true),
      missing: `${left} plots to harvest or sow`,
      progress: this.spec.keep ? undefined : { done: this.cut.size, total: this.cut.size + left },
      work,
      failure: this.spec.keep || !over ? undefined : this.failure(left, why),
    };
  }

  conclude({ status }: Verdict): Partial<Verdict> & { text?: string } {
    if (status !== 'met') return {};
    const where = describeSite(this.spec);
    if (this.cut.size === 0)
      return { text: `${this.seeds.size > 0 ? 'Nothing is ripe' : 'There is no crop'} ${where}.` };
    return {
      text: `Done: we have harvested and replanted ${this.cut.size} plots. Say !give wheat or !store for the harvest.`,
    };
  }

  private failure(left: number, why: string): string | undefined {
    return left > 0 ? `We farmed ${this.cut.size} plots, and had to leave ${left}: ${why}.` : undefined;
  }

  /** What is ripe and what is bare, row by row. Undefined until the blocks have been reported. */
  private survey(): { ripe: Plot[]; bare: Plot[] } | undefined {
    const { blocks } = this.context.world;
    const [box] = this.watches;
    if (this.field?.revision === blocks.revision || (!this.field && !blocks.knows(box))) return this.field;
    const field = { revision: blocks.revision, ripe: [] as Plot[], bare: [] as Plot[] };
    const around = ({ x, y, z }: Position): string[] =>
      AROUND.map(([dx, dz]) => blocks.at({ x: x + dx, y, z: z + dz })?.name ?? '');
    for (const at of cellsOf(box)) {
      const { name = '', properties } = blocks.at(at) ?? {};
      const crop = CROPS.get(name);
      if (crop) this.seeds.set(keyOf({ at }), crop.seed);
      if (crop && Number(properties?.age) >= crop.ripe) field.ripe.push({ at, seed: crop.seed });
      if (FRUIT.includes(name) && around(at).includes(`attached_${name}_stem`)) field.ripe.push({ at });
      const soil = name === 'air' ? blocks.at({ ...at, y: at.y - 1 })?.name : undefined;
      if (soil !== 'farmland' && soil !== 'soul_sand') continue;
      // A field that is kept has no gaps, though a restart has made the crew forget what grew in them.
      const beside = this.spec.keep
        ? around(at)
            .map((other) => CROPS.get(other))
            .find((other) => other?.soil === soil)
        : undefined;
      const seed = this.seeds.get(keyOf({ at })) ?? beside?.seed;
      if (seed) field.bare.push({ at, seed });
    }
    // A plot that is growing again starts its next harvest with a clean slate.
    const undone = new Set([...field.ripe, ...field.bare].map(keyOf));
    for (const key of this.tries.keys()) if (!undone.has(key)) this.tries.delete(key);
    return (this.field = field);
  }

  /** A standing order would fill every pocket, so its harvest goes into a chest near by. */
  private unloading({ crew, setbacks }: TeamView): Work[] {
    const { containers } = this.context.world;
    const chests = this.spec.keep
      ? usableChests(containers).filter((at) => distance(at, this.spec.at) < UNLOAD.range)
      : [];
    return crew.flatMap(({ name, inventory, tasks: busy }) => {
      const spare = PRODUCE.map(
        (item) => [item, countOf(inventory, item) - (SEEDS.includes(item) ? UNLOAD.seeds : 0)] as const,
      );
      if (busy.length > 0 || spare.every(([, count]) => count < UNLOAD.load)) return [];
      const load: Stock = Object.fromEntries(spare.filter(([, count]) => count > 0));
      const lately = setbacks.filter(({ failure }) => !this.rested.excused.has(failure));
      const tasks = storeTasks(load, this.spec.at, chests, containers, lately);
      return tasks.length > 0 ? [{ bot: name, tasks }] : [];
    });
  }
}

/** Whole rows for each bot, so that they keep out of each other's way. */
function harvesting(plots: readonly Plot[], { crew }: TeamView): Work[] {
  const size = Math.min(
    PLOTS_A_TASK.most,
    Math.max(PLOTS_A_TASK.least, Math.ceil(plots.length / crew.length)),
  );
  return Array.from({ length: Math.ceil(plots.length / size) }, (_, index) => ({
    tasks: [{ skill: 'farm', plots: plots.slice(index * size, (index + 1) * size) }],
  }));
}

/** Bare plots go to whoever has picked up their seed. That of abandoned ones may lie there for anybody. */
function sowing(bare: readonly Plot[], abandoned: ReadonlySet<string>, { crew }: TeamView): Work[] {
  let left = bare;
  const work: Work[] = crew.flatMap(({ name, inventory, tasks }) => {
    const sown: Stock = {};
    const hasSeed = ({ seed = '' }: Plot): boolean =>
      (sown[seed] = countOf(sown, seed) + 1) <= countOf(inventory, seed);
    const plots = tasks.length > 0 ? [] : left.filter(hasSeed);
    left = left.filter((plot) => !plots.includes(plot));
    return plots.length > 0 ? [{ bot: name, tasks: [{ skill: 'farm', plots }] }] : [];
  });
  const plots = left.filter((plot) => abandoned.has(keyOf(plot)));
  return plots.length > 0 ? [...work, { tasks: [{ skill: 'farm', plots }] }] : work;
}
