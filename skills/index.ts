import type { Skill } from '../src/domain/skill.js';
import attack from './attack.js';
import build from './build.js';
import clear from './clear.js';
import craft from './craft.js';
import equip from './equip.js';
import explore from './explore.js';
import farm from './farm.js';
import fetch from './fetch.js';
import fillBucket from './fill-bucket.js';
import follow from './follow.js';
import gatherEggs from './gather-eggs.js';
import goTo from './go-to.js';
import guard from './guard.js';
import handOver from './hand-over.js';
import harden from './harden.js';
import harvest from './harvest.js';
import hunt from './hunt.js';
import light from './light.js';
import lookIn from './look-in.js';
import lookOver from './look-over.js';
import milk from './milk.js';
import mine from './mine.js';
import pickUp from './pick-up.js';
import place from './place.js';
import prospect from './prospect.js';
import receive from './receive.js';
import shear from './shear.js';
import smelt from './smelt.js';
import sort from './sort.js';
import stay from './stay.js';
import store from './store.js';
import strip from './strip.js';
import tidy from './tidy.js';
import tunnel from './tunnel.js';
import unload from './unload.js';

/** The built-in skills. The dashboard's page imports them too, so they may import nothing of Node's. */
export const SKILLS: readonly Skill[] = [
  attack,
  build,
  clear,
  craft,
  equip,
  explore,
  farm,
  fetch,
  fillBucket,
  follow,
  gatherEggs,
  goTo,
  guard,
  handOver,
  harden,
  harvest,
  hunt,
  light,
  lookIn,
  lookOver,
  milk,
  mine,
  pickUp,
  place,
  prospect,
  receive,
  shear,
  smelt,
  sort,
  stay,
  store,
  strip,
  tidy,
  tunnel,
  unload,
];
