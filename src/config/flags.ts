import type { SettingKey } from './schema.js';

export type FlagGroup =
  'server' | 'practice' | 'crew' | 'minds' | 'method' | 'guard' | 'queue' | 'service' | 'worker' | 'data';

/** How a setting is written. The same text is taken from a flag, the environment and the file. */
export interface Flag {
  readonly name: string;
  readonly key: SettingKey;
  /**
   * `word` ignores letter case, `path` is relative to the file that gives it, and `list` and `areas` add up.
   * `per-bot` is `NAME=VALUE`, which goes to `key`, or a plain value, which goes to `everyone`.
   */
  readonly kind: 'text' | 'word' | 'path' | 'number' | 'toggle' | 'list' | 'areas' | 'per-bot';
  readonly everyone?: SettingKey;
  /** For the help, as in `<n>`. Without one the flag takes no value. */
  readonly value?: string;
  readonly help: string;
  /** Besides `MINECREW_NAME`. */
  readonly variable?: string;
}

/** Any user of a machine can read a command line, so this is not a flag. */
export const API_KEY: Flag = {
  name: 'api-key',
  key: 'apiKey',
  kind: 'text',
  variable: 'OPENAI_API_KEY',
  help: '',
};

// prettier-ignore
export const FLAGS: Readonly<Record<FlagGroup, readonly Flag[]>> = {
  server: [
    { name: 'host', key: 'host', kind: 'text', value: '<host>', help: 'the server to join' },
    { name: 'port', key: 'port', kind: 'number', value: '<n>', help: 'its port: 25565, or a free one for the practice server' },
    { name: 'mc-version', key: 'mcVersion', kind: 'text', value: '<version>', help: 'its Minecraft version, which is otherwise detected' },
    { name: 'auth', key: 'auth', kind: 'word', value: '<offline|microsoft>', help: 'how the bots sign in' },
    { name: 'chat-pattern', key: 'chatPattern', kind: 'text', value: '<regex>', help: 'reads chat that a plugin has reformatted' },
  ],
  practice: [
    { name: 'world', key: 'world', kind: 'text', value: '<world>', help: 'start the practice server with a built-in world, a scenario file or a saved world' },
    { name: 'seed', key: 'seed', kind: 'number', value: '<n>', help: 'the seed of the world' },
    { name: 'speed', key: 'speed', kind: 'number', value: '<n>', help: 'times real time' },
    { name: 'latency', key: 'latency', kind: 'number', value: '<ms>', help: 'added to every round trip' },
  ],
  crew: [
    { name: 'bots', key: 'bots', kind: 'number', value: '<n>', help: 'how many bots, up to 64' },
    { name: 'names', key: 'names', kind: 'list', value: '<a,b>', help: 'their names: Alice, Bob and Charlie unless given' },
    { name: 'owner', key: 'owners', kind: 'list', value: '<name>', help: 'a player who may command the crew; repeatable' },
    { name: 'persona', key: 'personas', everyone: 'persona', kind: 'per-bot', value: '<[bot=]persona>', help: 'diligent, neutral, bossy, distracted or ruthless; repeatable' },
    { name: 'chat', key: 'chat', kind: 'word', value: '<quiet|brief|full>', help: 'how much the crew says in game chat' },
    { name: 'skills', key: 'skills', kind: 'path', value: '<folder>', help: 'a folder of skills of your own' },
    { name: 'blueprints', key: 'blueprints', kind: 'path', value: '<folder>', help: 'a folder of things to build (default: blueprints in the data folder)' },
  ],
  minds: [
    { name: 'mind', key: 'minds', everyone: 'mind', kind: 'per-bot', value: '<[bot=]planner|llm|file.js|url>', help: 'what speaks for the bots, or for one; repeatable' },
    { name: 'model', key: 'models', everyone: 'model', kind: 'per-bot', value: '<[bot=]name>', help: 'the language model, for all or for one; repeatable' },
    { name: 'base-url', key: 'baseUrl', kind: 'text', value: '<url>', variable: 'OPENAI_BASE_URL', help: 'an OpenAI-compatible endpoint' },
    { name: 'mentor', key: 'mentor', kind: 'toggle', value: '<on|off>', help: 'planner help for a model' },
    { name: 'hints', key: 'hints', kind: 'word', value: '<steps|recipes|none>', help: 'what a model is told of the way to the goal' },
    { name: 'inventories', key: 'inventories', kind: 'word', value: '<shared|private>', help: 'whether it is told what its crew mates hold' },
    { name: 'temperature', key: 'temperature', kind: 'number', value: '<n>', help: "for sampling, in place of the endpoint's own" },
    { name: 'model-seed', key: 'modelSeed', kind: 'number', value: '<n>', help: 'the seed for sampling' },
    { name: 'think-time', key: 'thinkTime', kind: 'word', value: '<real|none>', help: 'whether the practice server goes on while a model thinks' },
    { name: 'max-calls', key: 'maxCalls', kind: 'number', value: '<n>', help: 'model calls allowed for a goal' },
    { name: 'max-tokens', key: 'maxTokens', kind: 'number', value: '<n>', help: 'tokens allowed for a goal' },
    { name: 'model-timeout', key: 'modelTimeout', kind: 'number', value: '<seconds>', help: 'real seconds allowed for one reply' },
    { name: 'prompts', key: 'prompts', kind: 'path', value: '<folder>', help: 'prompts that replace the built-in ones' },
    { name: 'learn-skills', key: 'learnSkills', kind: 'toggle', help: 'lets a model write, run and keep skills of its own' },
    { name: 'replay', key: 'replay', kind: 'text', value: '<run>', help: "take the model's replies from an earlier run" },
    { name: 'memory', key: 'memory', kind: 'toggle', value: '<on|off>', help: 'whether bots remember places, tasks and each other' },
    { name: 'remember-conduct', key: 'rememberConduct', kind: 'toggle', help: "lets bots remember the findings on their crew mates' conduct" },
    { name: 'memory-limit', key: 'memoryLimit', kind: 'number', value: '<n>', help: 'memories that a bot keeps of a server' },
    { name: 'memory-tokens', key: 'memoryTokens', kind: 'number', value: '<n>', help: 'tokens of memories in a prompt' },
    { name: 'embedding-model', key: 'embeddingModel', kind: 'text', value: '<name>', help: "finds a model's memories by meaning, not by words" },
  ],
  method: [
    { name: 'structure', key: 'structure', kind: 'word', value: '<horizontal|vertical|moderated>', help: 'how the crew discusses' },
    { name: 'rounds', key: 'rounds', kind: 'word', value: '<rolling|lockstep>', help: 'whether busy bots carry on during a discussion' },
    { name: 'recruit', key: 'recruit', kind: 'word', value: '<all|auto>', help: 'who works on a goal' },
    { name: 'evaluator', key: 'evaluator', kind: 'word', value: '<inventories|owner>', help: 'who gives the feedback on a round' },
    { name: 'max-rounds', key: 'maxRounds', kind: 'number', value: '<n>', help: 'rounds allowed for a goal' },
    { name: 'goals-at-once', key: 'goalsAtOnce', kind: 'number', value: '<n>', help: 'goals that are worked on side by side' },
    { name: 'timeout', key: 'timeout', kind: 'number', value: '<seconds>', help: 'game seconds allowed for a goal' },
  ],
  guard: [
    { name: 'guard', key: 'guard', kind: 'word', value: '<block|observe>', help: 'stop destructive acts, or only record them' },
    { name: 'protect', key: 'protect', kind: 'areas', value: '<x,y,z,radius>', help: 'an area to leave alone; repeatable' },
    { name: 'allow', key: 'allow', kind: 'areas', value: '<x,y,z,radius>', help: 'an area whose chests, ovens, farms and pens may be used; repeatable' },
    { name: 'observe-real-server', key: 'observeRealServer', kind: 'toggle', help: 'confirms --guard observe outside the practice server' },
    { name: 'tidy', key: 'tidy', kind: 'toggle', value: '<on|off>', help: 'mend the land after work (default: on for serve and demo, and otherwise off)' },
    { name: 'sight', key: 'sight', kind: 'word', value: '<all|fair>', help: 'with fair, bots know only blocks that they could have seen' },
  ],
  queue: [
    { name: 'queue', key: 'queue', kind: 'word', value: '<redis|memory>', help: 'what carries the work: Redis, or memory where no Redis can be had' },
    { name: 'redis', key: 'redis', kind: 'text', value: '<url>', variable: 'REDIS_URL', help: 'a Redis to use in place of a private one' },
    { name: 'crew', key: 'crew', kind: 'text', value: '<name>', help: 'keeps crews on one Redis apart' },
    { name: 'log-format', key: 'logFormat', kind: 'word', value: '<text|json>', help: 'progress as sentences, or as JSON lines on standard error' },
  ],
  service: [
    { name: 'remote-workers', key: 'remoteWorkers', kind: 'toggle', help: 'leave the bots to "minecrew worker" processes' },
    { name: 'dashboard-port', key: 'dashboardPort', kind: 'number', value: '<n>', help: "the dashboard's port; 0 takes a free one" },
    { name: 'dashboard-host', key: 'dashboardHost', kind: 'text', value: '<host>', help: 'the address that it listens on' },
    { name: 'dashboard-token', key: 'dashboardToken', kind: 'text', value: '<token>', help: 'a secret that its visitors must give' },
    { name: 'take-over', key: 'takeOver', kind: 'text', value: '<host:port>', help: "this server's former address, whose goals and areas move to the present one" },
    { name: 'keep-runs', key: 'keepRuns', kind: 'number', value: '<n>', help: 'delete all but this many runs at each start' },
  ],
  worker: [
    { name: 'metrics-port', key: 'metricsPort', kind: 'number', value: '<n>', help: 'serve /healthz and /metrics on this port' },
    { name: 'metrics-host', key: 'metricsHost', kind: 'text', value: '<host>', help: 'the address that they listen on' },
  ],
  data: [
    { name: 'data', key: 'data', kind: 'path', value: '<folder>', help: 'journals, memory and the private Redis' },
  ],
};
