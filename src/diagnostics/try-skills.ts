import { InputError, ServiceError } from '../domain/errors.js';
import type { Position } from '../domain/position.js';
import { hasCoordinator } from '../queue/index.js';
import type { Config } from '../config/config.js';
import { lockDataFolder } from '../app/data-lock.js';
import type { Check } from './doctor.js';
import { SkillChecks } from './skill-checks.js';
import { SkillTrial } from './skill-trial.js';

/** Has the crew's first two bots try the skills on the server that the settings name. It disturbs no running crew. */
export async function* trySkills(config: Config, site?: Position): AsyncGenerator<Check> {
  const { names, redis: url, crew, data } = config;
  const [worker, mate] = names;
  if (!worker || !mate) throw new InputError('Trying the skills takes two bots: name both with --names.');
  const unlock = await lockDataFolder(data);
  const trial = new SkillTrial(config, [worker, mate]);
  try {
    if (url !== undefined && (await hasCoordinator({ url, crew })))
      throw new ServiceError(
        `The crew "${crew}" is running, and joining would throw out its bots: stop it first.`,
      );
    await trial.join();
    yield* new SkillChecks(trial, worker, mate).all(site);
  } finally {
    await trial.close();
    unlock();
  }
}
