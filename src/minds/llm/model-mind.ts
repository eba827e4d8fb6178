import { roleOf } from '../../actions/registry.js';
import { ServiceError } from '../../domain/errors.js';
import {
  DEFAULT_ROLE,
  type Mind,
  type Persona,
  type Speech,
  type Turn,
  type Workbench,
} from '../../domain/mind.js';
import type { Outcome, Split } from '../../domain/task.js';
import { Viewpoint } from '../disclosure.js';
import {
  bullets,
  describeSituation,
  describeSplit,
  describeSurroundings,
  describeTalk,
  rulesMessage,
} from './briefing.js';
import type { Answer } from './client/model-client.js';
import type { Message } from './client/transport.js';
import { improvise } from './improvise.js';
import { perGoal } from './per-goal.js';
import { Progress, SUGGESTIONS_WHEN_STUCK, type Standing } from './progress.js';
import { contextOf, type ModelContext } from './model-context.js';
import { Reference, type Query } from './questions.js';
import { SkillWriter } from './skill-writer.js';
import { readSpeech, speechReplySchema, type Offer } from './speech-reply.js';
import { TaskReader } from './task-reply.js';

/** Turns in a row with nothing usable and no mentor to stand in, after which the goal ends. */
const MOST_PASSES = 3;
/** Replies in one turn that may be questions. */
const MOST_ASKS = 3;
const PASS: Speech = { text: 'I pass.', proposal: {}, objectsTo: null, end: false };

type Advice = Omit<Offer, 'mayAsk'>;
type Said = { readonly speech: Speech; readonly wantsHelp: boolean };
type Asked = { readonly queries: readonly Query[]; readonly proposal: Split; readonly json: string };

/** A language model that speaks for one bot. */
export class ModelMind implements Mind {
  readonly kind = 'llm';
  readonly takesWork: boolean;
  readonly #context: ModelContext;
  readonly #persona: string;
  /** `advisedAt` is the number of setbacks when the model last spoke, if it then took its mentor's advice. */
  readonly #stateOf = perGoal(() => ({ progress: new Progress(), passes: 0, advisedAt: -1 }));

  constructor(context: ModelContext, persona: Persona) {
    this.#context = context;
    this.takesWork = context.mentor === null;
    this.#persona = context.prompts.render(`persona-${persona}`);
  }

  async speak(turn: Turn, signal: AbortSignal): Promise<Speech> {
    const state = this.#stateOf(turn.situation.goal.id);
    const view = new Viewpoint(this.#context.told, turn.situation, turn.speaker);
    const mentor = view.knownRecipes ? null : this.#context.mentor;
    const ranked = mentor?.rank(turn).slice(0, SUGGESTIONS_WHEN_STUCK) ?? [];
    const due = mentor ? state.progress.suggestionsAt(this.#standing(turn)) : 0;
    const suggestions = view.knowsAll ? ranked.slice(0, due) : [];

    const [best] = suggestions;
    if (best && state.advisedAt === turn.situation.setbacks.length && isRoutine(turn, best))
      return { ...best, advised: true, routine: true };

    const mayAskForHelp = suggestions.length < ranked.length;
    let answer = await this.#think(turn, turn.part, { suggestions, mayAskForHelp }, signal);
    if (answer.ok && answer.value.wantsHelp) {
      answer = await this.#think(turn, turn.part, { suggestions: ranked, mayAskForHelp: false }, signal);
    }

    const speech = answer.ok ? answer.value.speech : this.#standIn(turn, ranked[0], answer.reason);
    state.passes = speech === PASS ? state.passes + 1 : 0;
    if (!answer.ok && state.passes >= MOST_PASSES) {
      const { model } = this.#context;
      throw new ServiceError(
        `The model "${model}" gave ${turn.speaker} nothing usable in ${MOST_PASSES} turns running: ${answer.reason}.`,
      );
    }
    state.progress.note(speech);
    state.advisedAt = speech.advised ? turn.situation.setbacks.length : -1;
    return speech;
  }

  async answer(turn: Turn, signal: AbortSignal): Promise<Speech | null> {
    const answer = await this.#think(turn, 'busy', { suggestions: [], mayAskForHelp: false }, signal);
    return answer.ok ? answer.value.speech : null;
  }

  async improvise(text: string, workbench: Workbench, signal: AbortSignal): Promise<Outcome> {
    const { library } = this.#context;
    const writer = library && new SkillWriter(this.#context, library, text, workbench, signal);
    return (
      (await writer?.carryOut()) ??
      improvise(this.#context, { text, persona: this.#persona, workbench }, signal)
    );
  }

  /** Answers the model's questions until it speaks. */
  async #think(turn: Turn, part: string, advice: Advice, signal: AbortSignal): Promise<Answer<Said>> {
    const { prompts } = this.#context;
    const format = [prompts.render('speak-format'), prompts.render('ask', { times: String(MOST_ASKS) })];
    const messages: Message[] = [
      rulesMessage(this.#context, ...format),
      { role: 'user', content: this.#brief(turn, part, advice) },
    ];
    for (let asks = 1; ; asks++) {
      const answer = await this.#ask(turn, messages, { ...advice, mayAsk: asks <= MOST_ASKS }, signal);
      if (!answer.ok) return answer;
      const { value } = answer;
      if ('speech' in value) return { ok: true, value };
      const reference = new Reference(this.#context, turn, value.proposal);
      const answers = bullets(await Promise.all(value.queries.map((query) => reference.answer(query))));
      const last = asks === MOST_ASKS ? prompts.render('answers-last') : '';
      messages.push(
        { role: 'assistant', content: value.json },
        { role: 'user', content: prompts.render('answers', { answers, last }) },
      );
    }
  }

  #brief(turn: Turn, part: string, { suggestions, mayAskForHelp }: Advice): string {
    const context = this.#context;
    const { prompts, told } = context;
    const { situation, speaker } = turn;
    return prompts.render('speak', {
      situation: describeSituation(context, situation, speaker),
      talk: describeTalk(context, turn, speaker),
      memories: bullets(new Viewpoint(told, situation, speaker).turn(turn).memories ?? []),
      name: speaker,
      role: turn.roles[speaker] ?? DEFAULT_ROLE,
      persona: this.#persona,
      surroundings: describeSurroundings(situation, speaker),
      part: prompts.render(`part-${part}`),
      mentor: prompts.render('mentor', {
        suggestions: suggestions.map(describeSuggestion).join('\n'),
        help: mayAskForHelp ? prompts.render('mentor-help') : '',
      }),
    });
  }

  #ask(
    turn: Turn,
    messages: readonly Message[],
    offer: Offer,
    signal: AbortSignal,
  ): Promise<Answer<Said | Asked>> {
    const { client, model, hints } = this.#context;
    const reader = new TaskReader(hints, turn.situation);
    return client.ask(
      {
        model,
        purpose: 'speak',
        context: contextOf(turn.situation, turn.speaker),
        messages,
        schema: speechReplySchema(turn, reader, offer),
        read: (reply): Said | Asked => {
          const { ask, tasks, help = false, suggestion } = reply;
          if (ask?.length)
            return { queries: ask, proposal: reader.split(tasks), json: JSON.stringify({ tasks, ask }) };
          if (help && !suggestion) return { speech: PASS, wantsHelp: true };
          return { speech: readSpeech(reply, turn, reader, offer), wantsHelp: false };
        },
      },
      signal,
    );
  }

  #standIn({ situation, speaker }: Turn, best: Speech | undefined, reason: string): Speech {
    if (!best) return PASS;
    this.#context.record({ type: 'fallback', ...contextOf(situation, speaker), purpose: 'speak', reason });
    return { ...best, fallback: true };
  }

  #standing({ situation, speaker }: Turn): Standing {
    const order = situation.history.findLast(({ proposal }) => Object.hasOwn(proposal, speaker));
    return {
      choseForItself: order?.speaker === speaker && !order.advised && !order.fallback,
      workLeft: this.#context.hints.stepsLeft(situation).reduce((sum, { count = 1 }) => sum + count, 0),
      holdings: JSON.stringify(situation.crew.find(({ name }) => name === speaker)?.inventory ?? {}),
      failures: situation.setbacks.filter(({ bot }) => bot === speaker).length,
    };
  }
}

/** The move only waits, brings together or makes what was gathered, and nobody has said anything of their own. */
function isRoutine({ situation, lines }: Turn, { proposal, objectsTo }: Speech): boolean {
  const seeks = Object.values(proposal)
    .flat()
    .some((task) => ['gather', 'search'].includes(roleOf(task)));
  const hasOwnerSpoken = situation.feedback.includes(' says: ');
  return (
    situation.round > 1 &&
    !seeks &&
    objectsTo === null &&
    !hasOwnerSpoken &&
    lines.every(({ advised }) => advised)
  );
}

function describeSuggestion({ proposal, objectsTo, end }: Speech, index: number): string {
  const objection = objectsTo === null ? [] : [`Object to ${objectsTo}`];
  const parts = [...objection, ...describeSplit(proposal)];
  return `${index + 1}. ${parts.join('. ') || 'Leave the draft as it is'}.${end ? ' [END]' : ''}`;
}
