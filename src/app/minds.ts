import { z } from 'zod';
import { checkValue } from '../domain/document.js';
import type { Mind, Speech, Staff } from '../domain/mind.js';
import { checkedMind, writtenSpeechSchema } from '../minds/own/checked-mind.js';
import { withLines } from '../minds/scripted.js';
import { plannerMind } from '../minds/planner/planner-mind.js';
import { plannerStaff } from '../minds/planner/staff.js';
import { botSettings } from '../config/config.js';
import type { ModelMinds, ModelOptions } from './models.js';
import { recipeHints } from './recipe-hints.js';

const linesSchema = z.record(z.string(), z.array(writtenSpeechSchema));

export interface MindChoices {
  /** By bot name. */
  readonly minds?: Readonly<Record<string, Mind>>;
  /** By bot name: what it says at its first turns, before its mind takes over. */
  readonly lines?: Readonly<Record<string, readonly Speech[]>>;
}

export interface Minds {
  mindOf(this: void, bot: string): Mind;
  readonly staff: Staff;
  /** Null if no bot has a language model. */
  readonly models: ModelMinds | null;
}

/** Gives each bot the mind that is chosen here or by the settings. The staff is a model if any bot is. */
export async function makeMinds(
  options: ModelOptions,
  { minds: own = {}, lines = {} }: MindChoices = {},
): Promise<Minds> {
  const { config, rules } = options;
  const minds = new Map(Object.entries(own).map(([bot, mind]) => [bot, checkedMind(mind)]));
  let models: ModelMinds | null = null;
  for (const bot of config.names.filter((name) => !minds.has(name))) {
    const { mind, persona } = botSettings(config, bot);
    if (mind === 'llm') {
      models ??= (await import('./models.js')).modelMinds(options);
      minds.set(bot, models.mindFor(bot, persona));
    } else {
      minds.set(bot, mind === 'planner' ? plannerMind(rules, persona) : await usersMind(mind, bot, options));
    }
  }
  for (const [bot, said] of Object.entries(checkValue(lines, linesSchema, () => 'The lines'))) {
    const mind = minds.get(bot);
    if (mind) minds.set(bot, withLines(mind, said));
  }
  return {
    models,
    staff: models?.staff ?? plannerStaff(rules),
    mindOf: (bot) => minds.get(bot) ?? plannerMind(rules),
  };
}

async function usersMind(
  source: string,
  bot: string,
  { config, rules, skills, thinking }: ModelOptions,
): Promise<Mind> {
  const { openMind } = await import('../minds/own/sources.js');
  const { adoptMind } = await import('../minds/own/own-mind.js');
  const { own, name } = await openMind(source, bot, rules);
  const timeoutMs = config.modelTimeout * 1000;
  return adoptMind(own, name, {
    hints: recipeHints(rules, skills),
    told: config,
    thinking,
    timeoutMs,
    takesWork: !config.mentor,
  });
}
