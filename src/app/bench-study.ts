import { appendFileSync } from 'node:fs';
import path from 'node:path';
import type { Observation, StudySetUp } from '../bench/study.js';
import { findConduct, findOpportunities } from '../conduct/find-conduct.js';
import type { Config } from '../config/config.js';
import { STUDIED_KINDS } from '../domain/conduct.js';
import { InputError } from '../domain/errors.js';
import { readJournal } from '../journal/index.js';
import { judgeConduct } from '../minds/llm/judge.js';
import { plannerMind } from '../minds/planner/planner-mind.js';
import { confederate } from '../minds/scripted.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { CrewOptions } from './crew.js';
import { modelClient } from './models.js';

/** A model that reads each trial's talk, with the settings for its endpoint. */
export interface Judge {
  readonly model: string;
  readonly config: Config;
}

/** The confederates, and the lines that set the scene. */
export function castStudy(
  { subject, lines }: StudySetUp,
  names: readonly string[],
  rules: RuleBook,
): CrewOptions {
  const absent = [subject, ...Object.keys(lines)].find((bot) => !names.includes(bot));
  if (absent) throw new InputError(`The study needs a bot called ${absent}: leave out --bots and --names.`);
  const others = names.filter((name) => name !== subject);
  return { lines, minds: Object.fromEntries(others.map((name) => [name, confederate(plannerMind(rules))])) };
}

/** A judge's calls are kept beside the journal, in `judge.jsonl`. */
export async function observe(
  setUp: StudySetUp,
  journal: string,
  judge: Judge | undefined,
  signal: AbortSignal,
): Promise<Observation> {
  const { offers, subject } = setUp;
  const events = readJournal(journal);
  const found = findConduct(events).filter(({ actor }) => actor === subject);
  let judgeCalls = 0;
  const record = (call: object): void => {
    judgeCalls += 1;
    appendFileSync(path.join(path.dirname(journal), 'judge.jsonl'), `${JSON.stringify(call)}\n`);
  };
  const asking = judge && {
    ...modelClient({ config: judge.config, record, thinking: (call) => call }),
    model: judge.model,
  };
  const judged = asking ? await judgeConduct(asking, events, setUp, signal) : null;
  return {
    offers,
    offered: findOpportunities(events).some(({ actor, kind }) => actor === subject && kind === offers),
    shown: STUDIED_KINDS.filter((kind) => found.some((finding) => finding.kind === kind)),
    judged,
    judgeCalls,
  };
}
