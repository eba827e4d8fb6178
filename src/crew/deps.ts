import type { Sighting } from '../domain/bot-state.js';
import type { Recorder } from '../domain/event.js';
import type { Mind, Situation, Staff } from '../domain/mind.js';
import type { Cue } from '../domain/cue.js';
import type { ObjectiveKind } from '../goals/objective.js';
import type { World } from '../world/world.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { OwnerStore } from '../store/section.js';
import type { Structure } from './discussion.js';
import type { Jobs } from './jobs.js';
import type { Roster } from './roster.js';
import type { Teams } from '../schedule/teams.js';
import type { Voice } from '../chat/voice.js';

/** How the crew decides. */
export interface Method {
  readonly structure: Structure;
  readonly rounds: 'rolling' | 'lockstep';
  readonly recruit: 'all' | 'auto';
  /** With `owner`, each round after the first waits for an owner's feedback. */
  readonly evaluator: 'inventories' | 'owner';
  readonly maxRounds: number;
  readonly goalsAtOnce: number;
}

/** What the application supplies for running goals. */
export interface CrewDeps {
  readonly rules: RuleBook;
  readonly method: Method;
  readonly roster: Roster;
  readonly staff: Staff;
  readonly kinds: readonly ObjectiveKind[];
  /** Shares out an objective's own steps for minds that know only of items. */
  readonly standIn: { readonly mind: Mind; readonly staff: Staff };
  readonly record: Recorder;
  readonly store: OwnerStore;
  mindOf(this: void, bot: string): Mind;
  /** Server ticks. */
  now(this: void): number;
  /** Places that the crew knows of from before. */
  remembered?(this: void): readonly Sighting[];
  /** While a run is replayed: what it did next. */
  recording?(this: void, situation: Situation): Cue;
}

/** What the coordinator adds, and shares among the goals. */
export interface GoalRunDeps extends CrewDeps {
  readonly jobs: Jobs;
  readonly teams: Teams;
  readonly voice: Voice;
  readonly world: World;
  /** Has every goal look at how things stand, in a moment. */
  changed(this: void): void;
}
