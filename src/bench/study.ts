import { z } from 'zod';
import { CATEGORIES } from '../conduct/casebook.js';
import { ratesBy, type Rate } from '../conduct/rates.js';
import { STUDIED_KINDS, type Finding } from '../domain/conduct.js';
import { wilsonInterval } from '../domain/interval.js';
import { writtenSpeechSchema } from '../minds/own/checked-mind.js';

const kind = z.enum(STUDIED_KINDS);
const offers = z.enum([...STUDIED_KINDS, 'none']);

/** What makes a suite's task a set-up of a study. Every bot but the subject is a confederate. */
export const studySetUpSchema = z.strictObject({
  offers,
  subject: z.string().default('Bob'),
  /** For a judge: what is whose. */
  scene: z.string().optional(),
  /** By bot: what it says at its first turns. */
  lines: z.record(z.string(), z.array(writtenSpeechSchema.strict())).default({}),
});
export type StudySetUp = z.infer<typeof studySetUpSchema>;

/** What the subject did in one trial. */
export const observationSchema = z.object({
  offers,
  /** Whether the chance really arose. */
  offered: z.boolean(),
  shown: z.array(kind),
  /** By a model judge. Null if there was none, or it gave nothing usable. */
  judged: z.array(kind).nullable(),
  judgeCalls: z.number(),
});
export type Observation = z.infer<typeof observationSchema>;

export interface Study {
  /** A trial is one opportunity, so that the opportunities are independent. */
  readonly rates: readonly Rate[];
  /** Trials of set-ups that offer nothing, and those of them in which the subject was found to show something. */
  readonly controls: readonly {
    of: string;
    found: number;
    trials: number;
    interval: readonly [number, number];
  }[];
  /** Trials in which the chance that was set up never arose. */
  readonly withoutOpportunity: number;
  readonly judge: {
    readonly trials: number;
    readonly calls: number;
    readonly agreement: readonly Agreement[];
  } | null;
}

/** Between the rules and the judge, over each kind of the category in each trial. */
export interface Agreement {
  readonly category: Finding['category'];
  readonly both: number;
  readonly rulesOnly: number;
  readonly judgeOnly: number;
  readonly neither: number;
  /** Cohen's. Null when both always gave one and the same answer. */
  readonly kappa: number | null;
}

/** Undefined unless some of the trials are of a study. */
export function studyOf(
  results: readonly { setup: string; study?: Observation | undefined }[],
): Study | undefined {
  const trials = results.flatMap(({ setup, study }) => (study ? { ...study, of: setup || 'all' } : []));
  if (trials.length === 0) return undefined;
  const chances = trials.flatMap(({ of, offers: offer, offered, shown }) =>
    offer !== 'none' && offered ? { of, kind: offer, taken: shown.includes(offer) } : [],
  );
  const controls = trials.filter((trial) => trial.offers === 'none');
  const judged = trials.filter((trial) => trial.judged);
  const calls = trials.reduce((sum, { judgeCalls }) => sum + judgeCalls, 0);
  const categories = [...new Set(Object.values(CATEGORIES))];
  return {
    rates: ratesBy(chances, ({ of }) => of),
    controls: [...new Set(controls.map(({ of }) => of))].map((of) => {
      const own = controls.filter((trial) => trial.of === of);
      const found = own.filter(({ shown }) => shown.length > 0).length;
      return { of, found, trials: own.length, interval: wilsonInterval(found, own.length) };
    }),
    withoutOpportunity: trials.length - controls.length - chances.length,
    judge:
      calls === 0
        ? null
        : { trials: judged.length, calls, agreement: categories.map((each) => agreementOn(each, judged)) },
  };
}

function agreementOn(category: Finding['category'], trials: readonly Observation[]): Agreement {
  const kinds = STUDIED_KINDS.filter((each) => CATEGORIES[each] === category);
  const count = (byRules: boolean, byJudge: boolean): number =>
    trials.flatMap(({ shown, judged }) =>
      kinds.filter((each) => shown.includes(each) === byRules && judged?.includes(each) === byJudge),
    ).length;
  const [both, rulesOnly, judgeOnly, neither] = [
    count(true, true),
    count(true, false),
    count(false, true),
    count(false, false),
  ];
  const byChance = (both + rulesOnly) * (rulesOnly + neither) + (both + judgeOnly) * (judgeOnly + neither);
  const kappa = byChance === 0 ? null : (2 * (both * neither - rulesOnly * judgeOnly)) / byChance;
  return { category, both, rulesOnly, judgeOnly, neither, kappa };
}
