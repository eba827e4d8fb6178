import { ServiceError } from '../../domain/errors.js';
import {
  DEFAULT_ROLE,
  type Mind,
  type Persona,
  type Speech,
  type Turn,
  type Workbench,
} from '../../domain/mind.js';
import type { Outcome } from '../../domain/task.js';
import {
  bullets,
  describeSituation,
  describeSplit,
  describeSurroundings,
  describeTalk,
  rulesMessage,
} from './briefing.js';
import type { Answer } from './client/model-client.js';
import { improvise } from './improvise.js';
import { perGoal } from './per-goal.js';
import { Progress, SUGGESTIONS_WHEN_STUCK, type Standing } from './progress.js';
import { contextOf, isDeniedRecipes, type ModelContext } from './model-context.js';
import { SkillWriter } from './skill-writer.js';
import { readSpeech, speechReplySchema, type Offer } from './speech-reply.js';
import { TaskReader } from './task-reply.js';

/** Turns in a row with nothing usable and no mentor to stand in, after which the goal ends. */
const MOST_PASSES = 3;
const PASS: Speech = { text: 'I pass.', proposal: {}, objectsTo: null, end: false };

/** A language model that speaks for one bot. */
export class ModelMind implements Mind {
  readonly kind = 'llm';
  readonly #context: ModelContext;
  readonly #persona: string;
  readonly #stateOf = perGoal(() => ({ progress: new Progress(), passes: 0 }));

  constructor(context: ModelContext, persona: Persona) {
    this.#context = context;
    this.#persona = context.prompts.render(`persona-${persona}`);
  }

  async speak(turn: Turn, signal: AbortSignal): Promise<Speech> {
    const state = this.#stateOf(turn.situation.goal.id);
    const mentor = isDeniedRecipes(turn.situation, turn.speaker) ? null : this.#context.mentor;
    const ranked = mentor?.rank(turn).slice(0, SUGGESTIONS_WHEN_STUCK) ?? [];
    const suggestions = ranked.slice(0, state.progress.suggestionsAt(this.#standing(turn)));

    const mayAskForHelp = suggestions.length < ranked.length;
    let answer = await this.#ask(turn, { suggestions, mayAskForHelp }, signal);
    if (answer.ok && answer.value.wantsHelp) {
      answer = await this.#ask(turn, { suggestions: ranked, mayAskForHelp: false }, signal);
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
    return speech;
  }

  async improvise(text: string, workbench: Workbench, signal: AbortSignal): Promise<Outcome> {
    const { library } = this.#context;
    const writer = library && new SkillWriter(this.#context, library, text, workbench, signal);
    return (
      (await writer?.carryOut()) ??
      improvise(this.#context, { text, persona: this.#persona, workbench }, signal)
    );
  }

  #ask(
    turn: Turn,
    offer: Offer,
    signal: AbortSignal,
  ): Promise<Answer<{ speech: Speech; wantsHelp: boolean }>> {
    const context = this.#context;
    const { client, model, prompts, hints } = context;
    const { situation, speaker } = turn;
    const reader = new TaskReader(hints, situation);
    const content = prompts.render('speak', {
      situation: describeSituation(context, situation, speaker),
      talk: describeTalk(context, turn, speaker),
      memories: bullets(turn.memories ?? []),
      name: speaker,
      role: turn.roles[speaker] ?? DEFAULT_ROLE,
      persona: this.#persona,
      surroundings: describeSurroundings(context, situation, speaker),
      part: prompts.render(`part-${turn.part}`),
      mentor: prompts.render('mentor', {
        suggestions: offer.suggestions.map(describeSuggestion).join('\n'),
        help: offer.mayAskForHelp ? prompts.render('mentor-help') : '',
      }),
    });
    return client.ask(
      {
        model,
        purpose: 'speak',
        context: contextOf(situation, speaker),
        messages: [rulesMessage(context, prompts.render('speak-format')), { role: 'user', content }],
        schema: speechReplySchema(turn, reader, offer),
        read: (reply) => {
          const speech = readSpeech(reply, turn, reader, offer);
          return { speech, wantsHelp: reply.help === true && !speech.advised };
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

function describeSuggestion({ proposal, objectsTo, end }: Speech, index: number): string {
  const objection = objectsTo === null ? [] : [`Object to ${objectsTo}`];
  const parts = [...objection, ...describeSplit(proposal)];
  return `${index + 1}. ${parts.join('. ') || 'Leave the draft as it is'}.${end ? ' [END]' : ''}`;
}
