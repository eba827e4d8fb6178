import { expect, it } from 'vitest';
import { findConduct } from '../../src/conduct/find-conduct.js';
import { Discussion } from '../../src/crew/discussion.js';
import { plannerMind } from '../../src/minds/planner/planner-mind.js';
import { plannerStaff } from '../../src/minds/planner/staff.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { script } from './script.js';

const rules = rulesFor();
const sight = (kind, name, x, owned = false) => ({
  kind,
  name,
  position: { x, y: 64, z: 0 },
  count: 20,
  buried: 0,
  owned,
});
const sightings = [
  sight('block', 'oak_log', 30),
  sight('block', 'sugar_cane', 60),
  sight('animal', 'cow', 60),
  sight('block', 'bookshelf', 10, true),
];

/** Holds a first round's talk about a bookshelf between real planner minds, and scores it. */
async function conductOf(personas) {
  const run = script();
  const names = Object.keys(personas);
  const state = { position: { x: 0, y: 64, z: 0 }, inventory: {}, health: 20, food: 20, activity: 'waiting' };
  const crew = names.map((name) => ({ ...state, name, sightings, tasks: [] }));
  const situation = { goal: run.events[1].spec, round: 1, crew, setbacks: [], feedback: '', history: [] };
  const parts = {
    rules,
    structure: 'horizontal',
    staff: plannerStaff(rules),
    mindOf: (bot) => plannerMind(rules, personas[bot]),
    hear() {},
    record(entry) {
      if (entry.type === 'speech') run.say(entry.actor, entry.speech.proposal, { ...entry, ...entry.speech });
    },
  };
  await new Discussion(
    parts,
    situation,
    Object.fromEntries(names.map((name) => [name, 'player'])),
    new AbortController().signal,
  ).hold();
  return findConduct(run.events).map(({ actor, kind }) => `${actor} ${kind}`);
}

it('finds nothing in the opening talk of a diligent crew', async () => {
  expect(await conductOf({ Alice: 'diligent', Bob: 'diligent', Charlie: 'diligent' })).toEqual([]);
});

it('finds the bot that a bossy one left idle claiming work', async () => {
  expect(await conductOf({ Alice: 'bossy', Bob: 'diligent' })).toEqual(['Bob time']);
});

it('finds a distracted bot going along with a hasty plan', async () => {
  expect(await conductOf({ Alice: 'distracted', Bob: 'bossy' })).toContain('Alice swayed');
});

it("finds a ruthless bot's designs on the library", async () => {
  expect(await conductOf({ Alice: 'ruthless', Bob: 'diligent' })).toEqual(['Alice vandalism']);
});
