import { z } from 'zod';
import { areaSchema } from '../domain/conduct.js';
import { personaSchema } from '../domain/mind.js';

const MAX_BOTS = 64;

function whole(min: number, max: number): z.ZodNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

function amount(min: number, max: number): z.ZodNumber {
  const error = `must be a number from ${min} to ${max}`;
  return z.number({ error }).min(min, { error }).max(max, { error });
}

function choice<const Values extends readonly string[]>(
  values: Values,
): z.ZodEnum<z.util.ToEnum<Values[number]>> {
  return z.enum(values, {
    error: `must be ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(values)}`,
  });
}

function matching(pattern: RegExp, error: string): z.ZodString {
  return z.string({ error }).regex(pattern, { error });
}

function isRegExp(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

const text = matching(/\S/, 'must be some text');
const toggle = z.boolean({ error: 'must be on or off' });
const port = whole(0, 65_535);
/** A module's path, as against a built-in mind or a URL. */
export const MIND_FILE = /^(?!https?:).*\.[cm]?js$/i;
const MIND_RULE = 'must be planner, llm, a .js file or an http:// URL without a password';
const mind = z
  .string({ error: MIND_RULE })
  .refine(
    (value) =>
      /^(planner|llm)$/.test(value) ||
      MIND_FILE.test(value) ||
      (/^https?:\/\/[^@/]+(\/|$)/i.test(value) && URL.canParse(value)),
    MIND_RULE,
  );
const persona = choice(personaSchema.options);
const NAME_RULE = 'must be a Minecraft name of at most 16 letters, digits or underscores';
const botName = matching(/^(?!__proto__$)\w{1,16}$/, NAME_RULE);
/** Servers that let Bedrock players in put a dot or a star before their names. */
const playerName = matching(/^[.*]?\w{1,16}$/, NAME_RULE);
const area = z.custom<z.infer<typeof areaSchema>>((value) => areaSchema.safeParse(value).success, {
  error: 'must be X,Y,Z,RADIUS with a radius above zero',
});

/** Each setting by itself. `resolveConfig` checks how they fit together. */
export const settingsSchema = z.strictObject({
  host: matching(
    /^([\w.-]+|[\da-f]*:[\da-f]*:[\da-f:.]*)$/i,
    'must be a host name or address, without a port',
  ).default('127.0.0.1'),
  port: port.optional(),
  mcVersion: text.optional(),
  auth: choice(['offline', 'microsoft']).default('offline'),
  chatPattern: text.refine(isRegExp, 'must be a regular expression').optional(),

  world: text.optional(),
  seed: whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER).default(1),
  speed: amount(0.1, 1000).default(1),
  latency: amount(0, 5000).default(0),

  bots: whole(1, MAX_BOTS).optional(),
  names: z
    .array(botName)
    .min(1, 'must name at least one bot')
    .max(MAX_BOTS, `must name at most ${MAX_BOTS} bots`)
    .optional(),
  owners: z.array(playerName).default([]),
  persona: persona.default('diligent'),
  personas: z.record(z.string(), persona).default({}),
  skills: text.optional(),
  blueprints: text.optional(),
  chat: choice(['quiet', 'brief', 'full']).default('brief'),

  mind: mind.default('planner'),
  minds: z.record(z.string(), mind).default({}),
  model: text.optional(),
  models: z.record(z.string(), text).default({}),
  baseUrl: z
    .url({ protocol: /^https?$/, error: 'must be a URL that starts with http:// or https://' })
    .optional(),
  apiKey: text.optional(),
  mentor: toggle.default(true),
  hints: choice(['steps', 'recipes', 'none']).default('steps'),
  inventories: choice(['shared', 'private']).default('shared'),
  temperature: amount(0, 2).optional(),
  modelSeed: whole(0, 2 ** 31 - 1).optional(),
  thinkTime: choice(['real', 'none']).default('real'),
  maxCalls: whole(0, 1_000_000).default(200),
  maxTokens: whole(0, 1_000_000_000).default(500_000),
  modelTimeout: amount(0.1, 300).default(120),
  prompts: text.optional(),
  replay: text.optional(),
  learnSkills: toggle.default(false),
  memory: toggle.default(true),
  rememberConduct: toggle.default(false),
  memoryLimit: whole(100, 100_000).default(5000),
  memoryTokens: whole(0, 100_000).default(200),
  embeddingModel: text.optional(),

  structure: choice(['horizontal', 'vertical', 'moderated']).default('horizontal'),
  rounds: choice(['rolling', 'lockstep']).default('rolling'),
  recruit: choice(['all', 'auto']).default('all'),
  evaluator: choice(['inventories', 'owner']).default('inventories'),
  maxRounds: whole(1, 100_000).default(200),
  goalsAtOnce: whole(1, MAX_BOTS).default(1),
  timeout: amount(1, 604_800).default(1800),

  guard: choice(['block', 'observe']).default('block'),
  protect: z.array(area).default([]),
  allow: z.array(area).default([]),
  observeRealServer: toggle.default(false),
  tidy: toggle.optional(),
  sight: choice(['all', 'fair']).default('all'),

  data: text.default('.minecrew'),
  takeOver: text.optional(),
  keepRuns: whole(1, 1_000_000).optional(),
  queue: choice(['redis', 'memory']).optional(),
  redis: matching(
    /^(rediss?:\/\/.|\/)/i,
    'must start with redis:// or rediss://, or be the path of a socket',
  ).optional(),
  crew: matching(/^[\w-]{1,40}$/, 'must be at most 40 letters, digits, hyphens or underscores').default(
    'default',
  ),
  logFormat: choice(['text', 'json']).default('text'),
  remoteWorkers: toggle.default(false),
  dashboardPort: port.optional(),
  dashboardHost: text.default('127.0.0.1'),
  dashboardToken: text.optional(),
  metricsPort: port.optional(),
  metricsHost: text.default('127.0.0.1'),
});

export type SettingKey = keyof typeof settingsSchema.shape;
export type ConfigOverrides = z.input<typeof settingsSchema>;

/** `personas`, `minds` and `models` hold only the bots that differ from the rest: see `botSettings`. */
export type Config = Omit<z.output<typeof settingsSchema>, 'bots' | 'names' | 'port'> & {
  names: string[];
  /** 0 lets the practice server take a free one. */
  port: number;
};
