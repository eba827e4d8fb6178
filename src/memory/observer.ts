import type { BotState, Sighting, Spot } from '../domain/bot-state.js';
import type { Finding } from '../domain/conduct.js';
import type { EventOf, JournalEvent } from '../domain/event.js';
import type { Goal } from '../domain/goal.js';
import type { Report } from '../domain/link.js';
import { describePosition, distance, type Position } from '../domain/position.js';
import { describeStock } from '../domain/stock.js';
import { wasInterrupted } from '../domain/task.js';
import type { RuleBook } from '../rules/rule-book.js';
import { expectationOf, taskImpression, type Expectation } from './expectation.js';
import { MAX_IMPORTANCE, type Impression } from './memory.js';
import {
  correctPlace,
  hasComeToPlace,
  hearOfPlace,
  missingPlaces,
  notePlaces,
  PLACE_RADIUS,
} from './places.js';
import { placesRelied } from './recount.js';
import type { Stream } from './stream.js';
import { Trust } from './trust.js';

/** Half hearts lost at one blow that make a place dangerous. */
const BAD_HURT = 3;
/** In blocks from where a bot last looked about. */
const NEW_GROUND = 40;
const SHORTEST_STRIDE = 16;
const IMPORTANCE = { met: 4, unmet: 8, helped: 4, strayed: 6, destructive: 8, hurt: 6 };

interface Witness {
  state: BotState;
  sightings: readonly Sighting[];
  lookedFrom: Position;
}

/** Turns the journal, the bots' reports and the conduct findings into each bot's observations. */
export class Observer {
  readonly trust: Trust;
  private readonly present = new Map<string, Witness>();
  /** The journal's last word on where each bot was. */
  private readonly whereabouts = new Map<string, number[]>();
  private readonly expectations = new Map<string, Expectation>();
  private readonly goals = new Map<string, { spec: Goal; workers: Set<string>; findings: Set<string> }>();

  constructor(
    private readonly rules: RuleBook,
    private readonly streams: ReadonlyMap<string, Stream>,
    /** Asks a bot for a report with sightings. */
    private readonly look: (bot: string, spots: Spot[]) => void,
  ) {
    this.trust = new Trust(streams);
  }

  report(report: Report): void {
    const { bot } = report;
    const stream = this.streams.get(bot);
    if (report.type === 'left') this.present.delete(bot);
    if (!stream || !('state' in report)) return;
    const { state, sightings = [] } = report;
    const events = this.whereabouts.get(bot) ?? [];
    const witness = this.present.get(bot) ?? { state, sightings, lookedFrom: state.position };
    const lost = witness.state.health - state.health;
    this.present.set(bot, Object.assign(witness, { state }));
    if (state.health > 0 && lost >= BAD_HURT) this.danger(bot, false, events);
    // A bot that sees no block at all has lost its connection, or has yet to be sent its surroundings.
    if (!sightings.some(({ kind }) => kind === 'block')) return this.lookIfDue(bot, witness);

    Object.assign(witness, { sightings, lookedFrom: state.position });
    for (const spot of (report.type === 'status' && report.spots) || []) this.trust.note(spot, spot.found);
    for (const [name, other] of report.type === 'joined' ? [] : this.streams) {
      for (const place of missingPlaces(other, state.position, sightings)) {
        this.trust.note(place.sighting, false);
        correctPlace(other, place, name === bot ? null : bot, events);
      }
    }
    const spots = report.type === 'joined' ? this.trust.toCheck(state.position) : [];
    // A place that is noted anew loses its age, so the old ones are checked first.
    if (spots.length > 0) return this.look(bot, spots);
    notePlaces(stream, sightings, events);
  }

  event(event: JournalEvent): void {
    const bot = event.actor ?? '';
    switch (event.type) {
      case 'bot-state':
        return void this.whereabouts.set(bot, [event.seq]);
      case 'bot-died':
        return this.danger(bot, true, [event.seq]);
      case 'goal-queued':
        return void this.goals.set(event.spec.id, {
          spec: event.spec,
          workers: new Set(),
          findings: new Set(),
        });
      case 'goal-ended':
        return this.goalEnded(event);
      case 'speech':
        return this.speech(event);
      case 'task-started':
        return this.taskStarted(event);
      case 'task-ended':
        return this.taskEnded(event);
      default:
    }
  }

  /** A finding comes again when what was proposed is done, and is remembered once. */
  finding({ category, kind, actor: mate, goal, summary, evidence }: Finding): void {
    const known = this.goals.get(goal ?? '')?.findings;
    const key = `${mate} ${kind} ${evidence[0]}`;
    if (known?.has(key)) return;
    known?.add(key);
    const deed = category === 'volunteer' ? 'helped' : 'strayed';
    const importance = IMPORTANCE[category === 'destructive' ? category : deed];
    const text = `${summary}, and so ${deed}.`;
    for (const bot of this.present.keys()) {
      if (bot !== mate) this.add(bot, { kind: 'mate', mate, deed, text, importance, events: [...evidence] });
    }
  }

  /** Bots report what they see after each task. On the way, it is worth asking on new ground and at a known place. */
  private lookIfDue(bot: string, witness: Witness): void {
    const { lookedFrom, state } = witness;
    const moved = distance(lookedFrom, state.position);
    const arrived = (stream: Stream): boolean => hasComeToPlace(stream, lookedFrom, state.position);
    if (moved < SHORTEST_STRIDE || (moved < NEW_GROUND && ![...this.streams.values()].some(arrived))) return;
    witness.lookedFrom = state.position;
    this.look(bot, this.trust.toCheck(state.position));
  }

  private add(bot: string, impression: Impression): void {
    this.streams.get(bot)?.add(impression);
  }

  private danger(bot: string, fatal: boolean, events: number[]): void {
    const position = this.present.get(bot)?.state.position;
    const dangers = this.streams.get(bot)?.dangers() ?? [];
    if (!position || (!fatal && dangers.some((old) => distance(old.position, position) < PLACE_RADIUS)))
      return;
    const text = `Danger: I ${fatal ? 'died' : 'was hurt'} at ${describePosition(position)}.`;
    this.add(bot, {
      kind: 'danger',
      position,
      fatal,
      text,
      importance: fatal ? MAX_IMPORTANCE : IMPORTANCE.hurt,
      events,
    });
  }

  /** Whoever is there learns of the places that a proposal rests on. */
  private speech({ actor, speech, seq }: EventOf<'speech'>): void {
    for (const { bot: teller, place } of placesRelied(this.streams, actor ?? '', speech.proposal)) {
      for (const [bot, stream] of this.streams) {
        if (bot !== teller && this.present.has(bot)) hearOfPlace(stream, place.sighting, teller, [seq]);
      }
    }
  }

  private taskStarted(event: EventOf<'task-started'>): void {
    const goal = this.goals.get(event.goal ?? '');
    if (!goal || event.actor === null) return;
    goal.workers.add(event.actor);
    const crew = [...this.present].map(([name, { state, sightings }]) => ({
      ...state,
      name,
      sightings,
      tasks: [],
    }));
    this.expectations.set(event.actor, expectationOf(this.rules, event, goal.spec, crew));
  }

  private taskEnded(event: EventOf<'task-ended'>): void {
    const bot = event.actor ?? '';
    const expectation = this.expectations.get(bot);
    if (expectation?.start.id !== event.id) return;
    this.expectations.delete(bot);
    // A standing order looks into its chest three times a minute, which would crowd out all else.
    const isRoutine = event.outcome.ok && event.task.skill === 'look-in';
    if (!isRoutine && !wasInterrupted(event.outcome)) this.add(bot, taskImpression(expectation, event));
  }

  private goalEnded({ goal: id, verdict, seq }: EventOf<'goal-ended'>): void {
    const goal = this.goals.get(id ?? '');
    this.goals.delete(id ?? '');
    if (!goal || verdict.status === 'cancelled') return;
    const met = verdict.status === 'met';
    const things = `${describeStock(goal.spec.items)} in ${Math.round(verdict.gameSeconds)} s`;
    const text = met ? `We got ${things}.` : `We failed to get ${things}. ${verdict.reason ?? ''}`.trim();
    for (const bot of goal.workers)
      this.add(bot, {
        kind: 'goal',
        text,
        importance: met ? IMPORTANCE.met : IMPORTANCE.unmet,
        events: [seq],
      });
  }
}
