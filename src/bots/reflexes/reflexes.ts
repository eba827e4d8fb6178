import type { BotSession } from '../bot-session.js';
import { Threats } from '../combat/threats.js';
import { breathe } from './breathe.js';
import { defend } from './defend.js';
import { dress } from './dress.js';
import { eat } from './eat.js';
import { forage } from './forage.js';
import { leaveFire } from './leave-fire.js';
import { letSleep } from './let-sleep.js';
import { lightWay } from './light-way.js';
import { recover } from './recover.js';
import type { Reflex } from './reflex.js';
import { shelter } from './shelter.js';
import { stepAside } from './step-aside.js';

export function reflexesOf(session: BotSession): Reflex[] {
  const threats = new Threats(session);
  const all = [
    letSleep,
    leaveFire,
    breathe,
    defend,
    stepAside,
    dress,
    eat,
    forage,
    shelter,
    recover,
    lightWay,
  ];
  return all.map((reflex) => reflex(session, threats));
}
