import { InputError } from '../domain/errors.js';
import { listed } from '../domain/stock.js';
import { isBuildKind } from '../goals/build.js';
import { donate, give } from './belongings.js';
import { required, type Command } from './desk.js';
import { goal, plan } from './give-orders.js';
import { cancel, first, pause, resume, stop } from './manage-orders.js';
import { allow, areas, forget, protect, sethome } from './mark-areas.js';
import { inv, queue, status, where } from './reports.js';
import { CHAT_LEVELS } from './voice.js';

const BLUEPRINTS_LISTED = 30;
const HELP = [
  'Orders: !goal 64 logs, !goal auto, !keep 32 bread in this chest, !store, !sort, !farm, !build cottage, !clear X Y Z to X Y Z, !light, !come, !go home, !follow, !guard, !stay.',
  'Start with a name for just one of us.',
  'Commands: !status, !queue, !cancel N, !first N, !pause, !resume, !stop, !plan ITEM, !inv, !where ITEM, !give all, !donate, !blueprints, !allow, !sethome, !protect RADIUS, !areas, !forget N, !chat quiet, !feedback TEXT',
].join(' ');

/** A line that starts with none of these words is an order, as if it followed `goal`. */
export const COMMANDS: Readonly<Record<string, Command>> = {
  goal,
  plan,
  give,
  donate,
  status,
  queue,
  inv,
  where,
  stop,
  cancel,
  first,
  pause,
  resume,
  protect,
  allow,
  sethome,
  areas,
  forget,

  feedback({ coordinator }, { player, typed }) {
    const text = required(typed, '!feedback the cows are behind the hill');
    for (const run of coordinator.running()) run.addFeedback(player, text);
    return coordinator.running().length > 0
      ? 'Noted for the next round.'
      : 'We have no goal to take that into.';
  },

  chat({ coordinator: { deps } }, { words }) {
    const level = CHAT_LEVELS.find((known) => known === words);
    if (!level)
      throw new InputError(`Chat is ${deps.voice.level}. Say !chat quiet, !chat brief or !chat full.`);
    deps.voice.level = level;
    return `Chat is now ${level}.`;
  },

  blueprints({ coordinator }) {
    const names = coordinator.deps.kinds.filter(isBuildKind).flatMap((kind) => kind.blueprints());
    const some =
      names.length > BLUEPRINTS_LISTED
        ? [...names.slice(0, BLUEPRINTS_LISTED), `${names.length - BLUEPRINTS_LISTED} more`]
        : names;
    return `We can build ${listed(some)}. Say !build NAME where its north-west corner should be, or !plan build NAME.`;
  },

  help: () => HELP,
};
