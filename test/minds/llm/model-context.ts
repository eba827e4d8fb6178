import type { Member, Situation, Speech, Staff, Turn } from '../../../src/domain/mind.js';
import { Endpoint } from '../../../src/minds/llm/client/endpoint.js';
import { ModelClient } from '../../../src/minds/llm/client/model-client.js';
import { loadPrompts } from '../../../src/minds/llm/prompts.js';
import type { ModelContext } from '../../../src/minds/llm/model-context.js';
import { SKILLS } from '../../../skills/index.js';
import { recipeHints } from '../../../src/app/recipe-hints.js';
import { rulesFor } from '../../../src/rules/rules-for.js';
import { scriptedEndpoint, type Script } from '../../support/scripted-endpoint.js';
import { member as meadowMember } from '../../support/situation.js';

export const signal = new AbortController().signal;

export function speech(text: string, more: Partial<Speech> = {}): Speech {
  return { text, proposal: {}, objectsTo: null, end: false, ...more };
}

export const MOVES = ['leather', 'beef', 'feather', 'mutton'].map((item) =>
  speech(`I'll get ${item}.`, { proposal: { Alice: [{ skill: 'hunt', item, count: 7 }] } }),
);

const mentorStaff: Staff = {
  recruit: async () => [{ bot: 'Bob', role: 'by the mentor' }],
  chair: async () => 'Alice',
  summarize: async () => MOVES[1]!.proposal,
  advise: async () => 'By the mentor.',
};

export function member(name: string, more: Partial<Member> = {}): Member {
  return meadowMember(name, { sightings: [], ...more });
}

export function situation(more: Partial<Situation> = {}): Situation {
  return {
    goal: {
      id: 'g1',
      text: 'book',
      items: { book: 1 },
      destination: { kind: 'player', name: 'Steve' },
      timeout: 60,
    },
    round: 1,
    crew: [member('Alice'), member('Bob')],
    setbacks: [],
    feedback: '',
    history: [],
    ...more,
  };
}

export function turn(more: Partial<Turn> = {}): Turn {
  const roles = { Alice: 'a hunter', Bob: 'a farmer' };
  return {
    situation: situation(),
    roles,
    lines: [],
    draft: {},
    problems: [],
    speaker: 'Alice',
    part: 'peer',
    ...more,
  };
}

/** A scripted model, with a mentor whose advice is fixed and a goal that is 20 paper away. */
export async function scriptedSetting(script: Script, { mentor = true, told = {}, hints = {} } = {}) {
  const { baseUrl, requests } = await scriptedEndpoint(script);
  const events: any[] = [];
  const record = (entry: unknown) => void events.push(entry);
  const prompts = loadPrompts();
  const context: ModelContext = {
    client: new ModelClient({
      transport: new Endpoint({ baseUrl, apiKey: undefined, timeoutMs: 60_000 }),
      prompts,
      limits: { maxCalls: 50, maxTokens: 500_000 },
      record,
      thinking: (call) => call,
      backoffMs: 1,
    }),
    model: 'tiny',
    prompts,
    hints: {
      ...recipeHints(rulesFor(), SKILLS),
      stepsLeft: ({ crew }) => [
        { skill: 'craft', item: 'paper', count: 20 - (crew[0]!.inventory.paper ?? 0) },
      ],
      recipes: () => ['a book takes 3 paper'],
      ...hints,
    },
    told: { hints: 'steps', inventories: 'shared', ...told },
    mentor: mentor ? { rank: () => MOVES, staff: mentorStaff } : null,
    record,
  };
  return { context, requests, fallbacks: () => events.filter(({ type }) => type === 'fallback') };
}
