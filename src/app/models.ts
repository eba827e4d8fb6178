import { InputError, ServiceError } from '../domain/errors.js';
import type { Cue } from '../domain/cue.js';
import type { EventContext, JournalEvent, Recorder } from '../domain/event.js';
import type { Embedder, Reflector } from '../domain/memory.js';
import type { Mind, Persona, Situation, Staff } from '../domain/mind.js';
import type { SkillLibrary } from '../domain/script.js';
import { listed } from '../domain/stock.js';
import { findRun, listRuns, readJournal } from '../journal/index.js';
import { USUAL_REPLY } from '../minds/llm/client/budget.js';
import { Endpoint } from '../minds/llm/client/endpoint.js';
import { ModelClient, type ClientOptions } from '../minds/llm/client/model-client.js';
import { Replay } from '../minds/llm/client/replay.js';
import type { Transport } from '../minds/llm/client/transport.js';
import { ModelMind } from '../minds/llm/model-mind.js';
import { ModelStaff } from '../minds/llm/model-staff.js';
import { loadPrompts } from '../minds/llm/prompts.js';
import { isOfTalk, recordingOf } from '../minds/llm/recording.js';
import { modelReflector } from '../minds/llm/reflector.js';
import type { Mentor, ModelContext, RecipeHints } from '../minds/llm/model-context.js';
import { rankMoves } from '../minds/planner/moves.js';
import { plannerStaff } from '../minds/planner/staff.js';
import type { RuleBook } from '../rules/rule-book.js';
import { botSettings, type Config } from '../config/config.js';
import { recipeHints } from './recipe-hints.js';

const OPENAI_URL = 'https://api.openai.com/v1';
const DEFAULT_MODEL = 'gpt-4.1-mini';
const BACKOFF_MS = 500;

export interface ModelOptions {
  readonly config: Config;
  readonly rules: RuleBook;
  readonly skills: RecipeHints['skills'];
  readonly library?: SkillLibrary;
  readonly record: Recorder;
  readonly thinking: ClientOptions['thinking'];
  readonly patient?: ClientOptions['patient'];
}

export interface ModelMinds {
  mindFor(name: string, persona: Persona): Mind;
  readonly staff: Staff;
  readonly embedder: Embedder | null;
  /** For the bot that is the context's actor. Its goal pays. */
  reflectorFor(this: void, context: EventContext): Reflector;
  /** With `--replay`. */
  readonly recording: ((situation: Situation) => Cue) | undefined;
  /** For the journal: what the settings alone do not say. */
  readonly settings: { readonly promptsHash: string; readonly staffModel: string };
}

/** Throws an `InputError` when there is no endpoint to ask, or the prompts or the run to replay are faulty. */
export function modelMinds(options: ModelOptions): ModelMinds {
  const { config, rules, skills, library, record } = options;
  const replayed = config.replay === undefined ? undefined : replayedRun(config.data, config.replay);
  const calls = replayed?.filter((event) => event.type === 'model-call').filter((call) => !isOfTalk(call));
  const transport = calls ? new Replay(calls) : endpointOf(config);
  const { client, prompts } = modelClient(options, transport);
  const { embeddingModel: model } = config;
  const mentor: Mentor | null = config.mentor
    ? { rank: (turn) => rankMoves(rules, turn), staff: plannerStaff(rules) }
    : null;
  const shared = {
    client,
    prompts,
    hints: recipeHints(rules, skills),
    told: config,
    mentor,
    record,
    library,
  };
  return {
    mindFor: (name, persona) => new ModelMind({ ...shared, model: modelOf(config, name) }, persona),
    staff: new ModelStaff({ ...shared, model: staffModel(config) }),
    embedder:
      model !== undefined && transport instanceof Endpoint
        ? { model, embed: (texts, signal) => transport.embed(model, texts, signal) }
        : null,
    reflectorFor: (context) =>
      modelReflector({ client, prompts, model: modelOf(config, context.actor ?? '') }, context),
    recording: replayed && recordingOf(replayed),
    settings: { promptsHash: prompts.hash, staffModel: staffModel(config) },
  };
}

export function modelClient(
  { config, record, thinking, patient }: Pick<ModelOptions, 'config' | 'record' | 'thinking' | 'patient'>,
  transport: Transport = endpointOf(config),
): Pick<ModelContext, 'client' | 'prompts'> {
  const prompts = loadPrompts(config.prompts);
  return {
    prompts,
    client: new ModelClient({
      record,
      thinking,
      patient,
      transport,
      prompts,
      limits: config,
      backoffMs: BACKOFF_MS,
    }),
  };
}

/** Makes one small call to each of the crew's models. Gives a sentence, or throws one that says what to mend. */
export async function checkModels(config: Config): Promise<string> {
  loadPrompts(config.prompts);
  if (config.replay !== undefined) {
    replayedRun(config.data, config.replay);
    return `Replies are replayed from ${config.replay}.`;
  }
  const transport = endpointOf(config);
  const models = [
    ...new Set([staffModel(config), ...modelBots(config).map((name) => modelOf(config, name))]),
  ];
  for (const model of models) await ping(transport, model);
  return `The endpoint answers for ${listed(models)}.`;
}

async function ping(transport: Transport, model: string): Promise<void> {
  const result = await transport.complete(
    {
      model,
      purpose: 'check',
      actor: null,
      messages: [{ role: 'user', content: 'Reply with an empty JSON object.' }],
      jsonSchema: { type: 'object', properties: {} },
      maxReplyTokens: USUAL_REPLY,
    },
    new AbortController().signal,
  );
  if (result.ok) return;
  if (result.retry !== 'adapted') throw new ServiceError(`${result.cause}.`);
  await ping(transport, model);
}

function modelBots(config: Config): string[] {
  return config.names.filter((name) => botSettings(config, name).mind === 'llm');
}

function modelOf(config: Config, name: string): string {
  return botSettings(config, name).model ?? staffModel(config);
}

function staffModel(config: Config): string {
  return config.model ?? Object.values(config.models)[0] ?? DEFAULT_MODEL;
}

function endpointOf(config: Config): Endpoint {
  const { baseUrl, apiKey, modelTimeout, temperature, modelSeed: seed } = config;
  if (baseUrl === undefined && apiKey === undefined) {
    throw new InputError(
      'A model needs OPENAI_API_KEY, or --base-url for a local server such as http://127.0.0.1:11434/v1.',
    );
  }
  return new Endpoint({
    baseUrl: baseUrl ?? OPENAI_URL,
    apiKey,
    timeoutMs: modelTimeout * 1000,
    temperature,
    seed,
  });
}

/** `last` is the last run that called a model, since the run that asks has a journal of its own by now. */
function replayedRun(dataDir: string, name: string): JournalEvent[] {
  for (const run of name === 'last' ? listRuns(dataDir).reverse() : [findRun(dataDir, name)]) {
    const events = readJournal(run.path);
    if (events.some((event) => event.type === 'model-call' && event.reply !== null)) return events;
  }
  throw new InputError(`--replay ${name} finds no model replies to replay.`);
}
