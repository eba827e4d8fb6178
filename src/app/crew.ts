import { autoGoals, isAuto, type AutoReport } from '../crew/auto-goals.js';
import { ChatDesk } from '../chat/chat-desk.js';
import { followTrouble } from '../chat/reports.js';
import { Coordinator, type GoalRequest } from '../crew/coordinator.js';
import { returnKeptItems } from '../crew/kept-items.js';
import { Orders } from '../crew/orders.js';
import { tidyAfterWork } from '../crew/tidying.js';
import { builtInKinds } from '../goals/kinds.js';
import type { ObjectiveKind } from '../goals/objective.js';
import { plannerMind } from '../minds/planner/planner-mind.js';
import { plannerStaff } from '../minds/planner/staff.js';
import { Roster } from '../crew/roster.js';
import { TICKS_PER_SECOND, type Clock } from '../domain/clock.js';
import type { Finding } from '../domain/conduct.js';
import { ServiceError } from '../domain/errors.js';
import { JOURNAL_FORMAT, type Entry } from '../domain/event.js';
import type { Goal } from '../domain/goal.js';
import type { Mind } from '../domain/mind.js';
import { apologyFor } from '../domain/outage.js';
import type { Skill } from '../domain/skill.js';
import { describeStock, type Stock } from '../domain/stock.js';
import { createJournal, deleteRun, pruneRuns, type Journal } from '../journal/index.js';
import type { PracticeServer } from '../practice/practice-server.js';
import type { World } from '../practice/world/world.js';
import { connectCoordinator, provideQueues } from '../queue/index.js';
import { rulesFor } from '../rules/rules-for.js';
import { Areas } from '../store/areas.js';
import { PROTECTED_AREAS } from '../store/section.js';
import { carryOver, placeOf, resumeGoals } from './carry-over.js';
import { blueprintsOf, botSettings, type Config } from '../config/config.js';
import { lockDataFolder } from './data-lock.js';
import { openGameServer } from './game-server.js';
import { goalControls } from './goal-controls.js';
import { openMemory } from './memory.js';
import { monitorCoordinator } from './metrics.js';
import { makeMinds, type MindChoices } from './minds.js';
import { recordedSettings } from './recorded-settings.js';
import { Results, type GoalResult } from './results.js';
import { allSkills, openSkillLibrary, planningRules } from './skills.js';
import { Teardown } from './teardown.js';

export type { AutoReport, GoalResult };

/** Parts of your own, in place of those that the settings would give. */
export interface CrewOptions extends MindChoices {
  readonly world?: World;
  /** Added to the built-in skills, or replacing those of the same name. */
  readonly skills?: readonly Skill[];
  /** Kinds of order of your own. */
  readonly objectives?: readonly ObjectiveKind[];
  /** Carries on with the goals that earlier runs on this server and data folder left unfinished. */
  readonly resume?: boolean;
  /** Hears what an operator should know, a sentence at a time. By default these are process warnings. */
  readonly warn?: (text: string) => void;
}

export interface Crew {
  readonly journal: Journal;
  readonly server: { readonly host: string; readonly port: number };
  /** Null on somebody else's server, as is `clock`. */
  readonly practice: PracticeServer | null;
  readonly clock: Clock | null;
  readonly dashboardUrl: string | null;
  /** Resolves if the crew cannot go on. */
  readonly failure: Promise<Error>;
  /** Queues a goal, or any order in words. The crew keeps the items unless a destination is given. Bad text is an `InputError`. */
  submit(goal: string | (Partial<GoalRequest> & { items: Stock })): Promise<Goal>;
  /** Has the crew choose its own goals, until `stop`, or until the time or model budget of one goal is spent. */
  auto(): Promise<AutoReport>;
  /** Waits for the goal to end. */
  result(goalId: string): Promise<GoalResult>;
  /** Waits until the crew has tidied up after the goals that have ended. At once unless `tidy` is on. */
  tidied(): Promise<void>;
  onFinding(listener: (finding: Finding) => void): void;
  /** Cancels every goal. Resolves when the bots have stopped, or at once in an outage. */
  stop(): Promise<void>;
  /** Cancels one goal, and resolves when its bots have stopped. Like the next three, an `InputError` if it is not open. */
  cancel(goalId: string): Promise<void>;
  /** Moves a goal ahead of the others. */
  first(goalId: string): void;
  /** Holds one goal, or all. */
  pause(goalId?: string): void;
  resume(goalId?: string): void;
  close(): Promise<void>;
}

/** Starts whatever the settings call for: server, Redis, bots, coordinator, dashboard. Resolves when the bots are in. */
export function startCrew(config: Config, options: CrewOptions = {}): Promise<Crew> {
  return Teardown.guard(async (teardown) => {
    teardown.add({ close: await lockDataFolder(config.data) });
    const { warn = (text: string): void => process.emitWarning(text) } = options;
    const carried = carryOver(config, warn);
    const { store } = carried;
    const skills = await allSkills(config.skills, options.skills);
    const library = await openSkillLibrary(config);
    const game = teardown.add(await openGameServer(config, options.world));
    const { address } = teardown.add(await provideQueues(config, warn));
    const link = teardown.add(await connectCoordinator(address));
    const redis = { ...address, fence: link.lease.confirmed };
    // At once, or its bots would log in again and throw out those of its successor.
    void link.lease.superseded.then(() => teardown.close());
    const roster = teardown.add(new Roster(config.names, link));
    const early: Entry[] = [];
    roster.on('entry', (entry) => early.push(entry));

    const server = { host: game.host, port: game.port };
    const policy = {
      mode: config.guard,
      tidy: config.tidy,
      sight: config.sight,
      protect: config.protect,
      allow: [...config.allow, ...game.allow],
    };
    if (!config.remoteWorkers) {
      const { hostBots } = await import('./bots.js');
      teardown.add(await hostBots({ config, redis, server, skills, policy, clock: game.clock ?? undefined }));
    }
    await roster.until(() => roster.online().length === config.names.length);

    const rules = planningRules(rulesFor(roster.version), skills);
    const record = (entry: Entry): void => void journal.record(entry);
    const { mindOf, staff, models } = await makeMinds(
      { config, rules, skills, library, record, thinking: game.thinking, patient: options.resume },
      options,
    );
    const start = runStarted(config, mindOf, { resumes: options.resume ?? false, ...models?.settings });
    const unfinished = carried.goals(roster.inventories());
    const ticks = (): number => game.practice?.tick() ?? roster.ticks;
    const began = ticks();
    const seconds = (): number => (ticks() - began) / TICKS_PER_SECOND;
    const journal = createJournal(config.data, seconds);
    let hasBegun = false;
    // A start that fails leaves no run, however often a supervisor repeats it.
    teardown.add({ close: () => (hasBegun ? undefined : deleteRun(journal)) });
    teardown.add(journal);
    carried.follow(journal);
    const results = new Results(journal);
    const monitor = monitorCoordinator(config.names, link);
    journal.subscribe(monitor.observe);
    record(start);
    teardown.add({
      close() {
        record({ type: 'run-ended' });
        // At once: a goal that is winding down may have more to record.
        journal.close();
      },
    });
    const memory = teardown.add(
      await openMemory({
        config,
        rules,
        world: game.world,
        roster,
        journal,
        results,
        mindOf,
        models,
        now: seconds,
      }),
    );
    early.forEach(record);

    const kinds = [...builtInKinds(blueprintsOf(config)), ...(options.objectives ?? [])];
    const standIn = { mind: plannerMind(rules), staff: plannerStaff(rules) };
    const deps = {
      rules,
      roster,
      staff,
      kinds,
      standIn,
      recording: models?.recording,
      record,
      method: config,
      now: ticks,
      store,
      ...memory.deps,
    };
    const coordinator = teardown.add(new Coordinator(deps, link, policy, journal.id));
    coordinator.deps.voice.level = config.chat;
    roster.removeAllListeners('entry').on('entry', (entry) => coordinator.record(entry));
    const areas = new Areas(store, policy, (changed) => coordinator.setPolicy(changed));
    coordinator.setPolicy(areas.policy);
    for (const area of store.get(PROTECTED_AREAS)) record({ type: 'area-protected', area });
    const { timeout, owners } = config;
    const orders = new Orders(coordinator, timeout);
    const lastTrouble = followTrouble(journal, seconds);
    const tidied = tidyAfterWork(coordinator, journal, timeout);
    const auto = autoGoals(coordinator, journal.subscribe, config);

    const desk = { coordinator, orders, areas, auto, lastTrouble };

    const submit: Crew['submit'] = async (goal) => {
      if (typeof goal === 'string' && isAuto(goal)) return (await auto(null)).first;
      if (typeof goal === 'string') return orders.place((await orders.read(goal, null)).order, null);
      return orders.place({ text: describeStock(goal.items), destination: { kind: 'crew' }, ...goal }, null);
    };
    const stop = async (): Promise<void> => {
      if (!(await roster.outages.waitFor(coordinator.stop()))) carried.drop(journal);
    };
    journal.subscribe((event) => {
      const line = event.type === 'outage-ended' && coordinator.running().length > 0 && apologyFor(event);
      if (line) coordinator.deps.voice.answer(line);
    });
    let dashboardUrl: string | null = null;
    if (config.dashboardPort !== undefined) {
      const { startDashboard } = await import('./dashboard.js');
      const { dashboardPort: port, dashboardHost: host, dashboardToken: token, data: dataDir } = config;
      const crew = {
        journal,
        redis,
        items: rules.items,
        ...goalControls(desk),
        stop,
        stats: () => link.stats(),
        trouble: monitor.trouble,
      };
      dashboardUrl = teardown.add(
        await startDashboard({ port, host, token, dataDir, crew, routes: monitor.routes }),
      ).url;
    }
    await requireWritten(journal);
    hasBegun = true;
    if (config.keepRuns) pruneRuns(config.data, config.keepRuns);
    if (options.resume) await resumeGoals(coordinator, unfinished, warn);
    // Only now, since a resumed goal may be returning them already.
    returnKeptItems(coordinator, journal, timeout);
    new ChatDesk(desk, { owners, open: game.practice !== null }).listen();
    return {
      journal,
      server,
      practice: game.practice,
      clock: game.clock,
      dashboardUrl,
      failure: Promise.race([
        journal.failure,
        carried.failure,
        link.lease.superseded,
        roster.deserted().then((reason) => new ServiceError(reason)),
      ]),
      submit,
      auto: async () => (await auto(null)).report,
      stop,
      cancel: async (id) => {
        await coordinator.cancel(id);
      },
      first: (id) => coordinator.first(id),
      pause: (id) => coordinator.setPaused(true, id),
      resume: (id) => coordinator.setPaused(false, id),
      result: (id) => results.of(id),
      tidied,
      onFinding: (listener) => void results.on('finding', listener),
      close: () => teardown.close(),
    };
  });
}

async function requireWritten(journal: Journal): Promise<void> {
  const failure = await Promise.race([journal.failure, Promise.resolve(null)]);
  if (failure) throw failure;
}

function runStarted(
  config: Config,
  mindOf: (bot: string) => Mind,
  more: { readonly resumes: boolean; readonly staffModel?: string },
): Extract<Entry, { type: 'run-started' }> {
  const crew = config.names.map((name) => {
    const { persona, model } = botSettings(config, name);
    const mind = mindOf(name).kind;
    return { name, mind, persona, model: mind === 'llm' ? (model ?? more.staffModel ?? null) : null };
  });
  return {
    type: 'run-started',
    format: JOURNAL_FORMAT,
    ...placeOf(config),
    crew,
    settings: { ...recordedSettings(config), ...more },
  };
}
