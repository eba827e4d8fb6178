import type { Mind, Staff } from '../domain/mind.js';
import { plannerMind } from '../minds/planner/planner-mind.js';
import { plannerStaff } from '../minds/planner/staff.js';
import { botSettings } from '../config/config.js';
import type { ModelOptions } from './models.js';

export interface Minds {
  mindOf(this: void, bot: string): Mind;
  readonly staff: Staff;
}

/** Gives each bot the mind that `own` or the settings name. The staff is a model if any bot is. */
export async function makeMinds(
  options: ModelOptions,
  own: Readonly<Record<string, Mind>> = {},
): Promise<Minds> {
  const { config, rules } = options;
  const usesModel = (bot: string): boolean =>
    !Object.hasOwn(own, bot) && botSettings(config, bot).mind === 'llm';
  const models = config.names.some(usesModel) ? (await import('./models.js')).modelMinds(options) : null;
  const minds = new Map(Object.entries(own));
  return {
    staff: models?.staff ?? plannerStaff(rules),
    mindOf(bot) {
      const { persona } = botSettings(config, bot);
      const mind =
        minds.get(bot) ??
        (models && usesModel(bot) ? models.mindFor(bot, persona) : plannerMind(rules, persona));
      minds.set(bot, mind);
      return mind;
    },
  };
}
