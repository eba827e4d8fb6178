import type { BotSession } from '../bot-session.js';
import { breathe } from './breathe.js';
import { defend } from './defend.js';
import { eat } from './eat.js';
import { leaveFire } from './leave-fire.js';
import { recover } from './recover.js';
import type { Reflex } from './reflex.js';
import { stepAside } from './step-aside.js';

/** Most urgent first. */
export function reflexesOf(session: BotSession): Reflex[] {
  return [leaveFire, breathe, defend, stepAside, eat, recover].map((reflex) => reflex(session));
}
