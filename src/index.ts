export { resolveConfig, type Config, type ConfigOverrides } from './config/config.js';
export { loadConfig, type ConfigSources } from './config/load.js';
export { startCrew, type AutoReport, type Crew, type CrewOptions, type GoalResult } from './app/crew.js';
export { startRemoteWorker, type RemoteWorker } from './app/remote-worker.js';
export { findConduct, findOpportunities } from './conduct/find-conduct.js';
export { conductRates } from './conduct/rates.js';
export type { Body } from './domain/body.js';
export type { Finding, Opportunity } from './domain/conduct.js';
export { InputError, ServiceError } from './domain/errors.js';
export type { EventOf, JournalEvent } from './domain/event.js';
export type { Goal, Verdict } from './domain/goal.js';
export type { Mind, Situation, Speech, Turn } from './domain/mind.js';
export { defineSkill, type Skill, type Yield } from './domain/skill.js';
export type { Assessment, Objective, ObjectiveKind } from './goals/objective.js';
export type { Stock } from './domain/stock.js';
export { done, failed, type Order, type Outcome, type Split, type Task } from './domain/task.js';
export {
  describeEvent,
  followJournal,
  goalsOf,
  listRuns,
  readJournal,
  type Journal,
} from './journal/index.js';
export type { OwnMind, OwnTurn } from './minds/own/own-mind.js';
export { plannerMind } from './minds/planner/planner-mind.js';
export { parseGoal } from './goals/goal-text.js';
export { planGoal, type Plan } from './planning/plan.js';
export type { RuleBook } from './rules/rule-book.js';
export { rulesFor } from './rules/rules-for.js';
