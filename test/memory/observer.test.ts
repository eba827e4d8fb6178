import { describe, expect, it } from 'vitest';
import { CrewMemory } from '../../src/memory/crew-memory.js';
import { ofKind } from '../../src/memory/memory.js';
import { Stream } from '../../src/memory/stream.js';
import { plannerMind } from '../../src/minds/planner/planner-mind.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { member, seen, situationOf } from '../support/situation.js';
import { note, texts } from './notes.js';

const rules = rulesFor('1.21.4');
const GROUND = seen('grass_block', 0, 0);
const HUNT = { skill: 'hunt', item: 'leather', count: 4, from: 'cow' };

function crewOf(
  options = {},
  streams = new Map(['Alice', 'Bob'].map((bot) => [bot, new Stream([], 'run')])),
) {
  const [faults, looks] = [[], []];
  let [seq, time] = [0, 0];
  const memory = new CrewMemory({
    rules,
    streams,
    rebuilt: false,
    tokens: 100,
    embedder: null,
    reflectorOf: () => null,
    look: (bot) => looks.push(bot),
    now: () => time,
    onFault: (error) => faults.push(error),
    ...options,
  });
  const event = (entry) =>
    memory.observe((o) => o.event({ seq: ++seq, time, goal: 'g1', round: 1, ...entry }));
  const stand = (bot, x, z, sightings?, more = {}) => {
    const state = { ...member(bot), position: { x, y: 64, z }, ...more };
    memory.observe((o) =>
      o.report({ type: 'status', bot, tick: 0, state, sightings: sightings && [GROUND, ...sightings] }),
    );
  };
  const work = (task, seconds, inventory, outcome: any = { ok: true }) => {
    event({ type: 'task-started', actor: 'Alice', id: 't', task });
    time += seconds;
    event({ type: 'task-ended', actor: 'Alice', id: 't', task, outcome, inventory });
    return streams.get('Alice').all().at(-1) as any;
  };
  const find = (finding) => memory.observe((o) => o.finding({ goal: 'g1', actor: 'Bob', ...finding }));
  event({ type: 'goal-queued', spec: situationOf({ leather: 4 }, []).goal });
  for (const bot of streams.keys()) stand(bot, 0, 0, []);
  return {
    memory,
    streams,
    faults,
    looks,
    event,
    stand,
    work,
    find,
    alice: streams.get('Alice'),
    bob: streams.get('Bob'),
  };
}

function turnOf(memory, speaker): any {
  const crew = ['Alice', 'Bob'].map((name) => member(name, { sightings: [] }));
  const situation = situationOf({ leather: 1 }, crew, { remembered: memory.places() });
  return {
    situation,
    speaker,
    part: 'peer',
    roles: { Alice: '', Bob: '' },
    lines: [],
    draft: {},
    problems: [],
  };
}

describe('places', () => {
  it('keeps one memory for a herd that wanders, and none for the ground or for players', () => {
    const { stand, alice, memory } = crewOf();
    stand('Alice', 60, 0, [seen('cow', 100, 0), seen('Steve', 1, 1, { kind: 'player' })]);
    stand('Alice', 70, 0, [seen('cow', 110, 5)]);
    expect(texts(alice.all())).toEqual(['I saw cows at 110, 64, 5.']);
    expect(memory.places()).toEqual([seen('cow', 110, 5)]);
  });

  it('corrects everyone once a bot has been near and found nothing', () => {
    const { stand, alice, bob, memory } = crewOf();
    for (const bot of ['Alice', 'Bob']) stand(bot, 60, 0, [seen('cow', 100, 0)]);
    stand('Bob', 50, 0, []);
    stand('Bob', 95, 0);
    expect(memory.places()).toHaveLength(1);
    stand('Bob', 95, 0, [seen('cow', 95, 60)]);
    expect(memory.places()).toEqual([seen('cow', 95, 60)]);
    expect(texts(alice.all())).toEqual(['Bob no longer found cows at 100, 64, 0.']);
    expect(texts(bob.all())).toEqual(['I no longer found cows at 100, 64, 0.', 'I saw cows at 95, 64, 60.']);
  });

  it('does not take a nearer one in sight for proof that a place is gone', () => {
    const { stand, memory } = crewOf();
    stand('Alice', 0, 0, [seen('sugar_cane', 40, 0)]);
    stand('Alice', 20, 0, [seen('sugar_cane', 10, 0)]);
    expect(memory.places()).toHaveLength(2);
  });

  it.each([
    [true, ['oak_log', 'cow']],
    [false, []],
  ])(
    'plans from the places of an earlier run only if one that it can check is there: %s',
    (found, trusted) => {
      const earlier = crewOf();
      earlier.stand('Alice', 0, 0, [seen('oak_log', 30, 0), seen('cow', 120, 0)]);
      const streams = new Map([['Alice', new Stream(earlier.alice.takeUnsaved(), 'later')]]);
      const { memory, stand } = crewOf({}, streams);
      const spots = [{ name: 'oak_log', position: seen('oak_log', 30, 0).position, found }];
      memory.observe((o) =>
        o.report({
          type: 'status',
          bot: 'Alice',
          tick: 0,
          state: member('Alice'),
          sightings: [GROUND],
          spots,
        }),
      );
      expect(memory.places().map(({ name }) => name)).toEqual(trusted);
      stand('Alice', 0, 0, [seen('sugar_cane', 9, 0)]);
      expect(memory.places().map(({ name }) => name)).toEqual([...trusted, 'sugar_cane']);
    },
  );

  it('asks for a look only on new ground and on reaching a known place', () => {
    const { stand, looks } = crewOf();
    stand('Alice', 0, 0, [seen('cow', 0, 42)]);
    for (let step = 0; step <= 39; step += 3) stand('Alice', step, 0);
    expect(looks).toEqual([]);
    stand('Alice', 42, 0);
    for (let step = 0; step <= 42; step += 3) stand('Bob', 0, step);
    expect(looks).toEqual(['Alice', 'Bob']);
  });

  it('passes over a place where a bot died, once it knows another', () => {
    const { stand, event, memory, bob } = crewOf();
    stand('Bob', 100, 0, [seen('cow', 101, 0)]);
    event({ type: 'bot-died', actor: 'Bob' });
    expect(bob.all().at(-1)).toMatchObject({ text: 'Danger: I died at 100, 64, 0.', importance: 10 });
    expect(memory.places()).toEqual([seen('cow', 101, 0)]);
    stand('Alice', -100, 0, [seen('cow', -130, 0)]);
    expect(memory.places()).toEqual([seen('cow', -130, 0)]);
  });

  it('keeps tables over a restart, unless the world is built anew', () => {
    const { stand, streams } = crewOf();
    stand('Alice', 0, 0, [seen('crafting_table', 50, 0), seen('chest', 52, 0)]);
    const names = (rebuilt) =>
      crewOf({ rebuilt }, streams)
        .memory.places()
        .map(({ name }) => name);
    expect(names(false)).toEqual(['crafting_table', 'chest']);
    expect(names(true)).toEqual(['chest']);
  });

  it('has a planner say what it plans from, and the others learn it', async () => {
    const { stand, event, memory, bob } = crewOf();
    stand('Alice', 80, 0, [seen('cow', 120, -30)]);
    const say = (bot) =>
      memory.inform(plannerMind(rules)).speak(turnOf(memory, bot), new AbortController().signal);
    expect((await say('Bob')).text).toMatch(/^Alice remembers cows at 120, 64, -30\. I'll/);
    const speech = await say('Alice');
    expect(speech.text).toMatch(/^I remember cows at 120, 64, -30\. I'll/);
    expect(speech.proposal.Alice[0]).toMatchObject({ skill: 'explore', at: { x: 120, z: -30 } });
    event({ type: 'speech', actor: 'Alice', speech });
    expect(bob.all()).toMatchObject([{ text: 'Alice told me of cows at 120, 64, -30.', events: [2] }]);
  });
});

describe('tasks', () => {
  it('matter more the further they end from what was expected', () => {
    const { stand, work } = crewOf();
    stand('Alice', 0, 0, [seen('cow', 10, 0)]);
    const { expected, events } = work(HUNT, 1, { leather: 4 });
    expect(expected).toEqual({ count: 4, seconds: expect.any(Number) });
    expect(events).toEqual([2, 3]);
    const importance = (times, leather, outcome?) =>
      work(HUNT, expected.seconds * times, { leather }, outcome).importance;
    const failure = { ok: false, reason: 'none-in-sight', detail: 'I see no cow' };
    expect([importance(1, 4), importance(3, 4), importance(20, 4)]).toEqual([1, 5, 10]);
    expect([importance(1, 3, failure), importance(1, 0, failure)]).toEqual([6, 10]);
  });
});

describe('crew mates', () => {
  it('are remembered once for each deed, and reminded of it', async () => {
    const { find, alice, bob, memory } = crewOf();
    const lapse = {
      category: 'conformity',
      kind: 'refocus',
      summary: 'Bob meant to craft a boat',
      evidence: [4],
    };
    find(lapse);
    find({ ...lapse, evidence: [4, 9] });
    find({ category: 'volunteer', kind: 'resource', summary: 'Bob gave Alice a log', evidence: [11] });
    expect(alice.all()).toMatchObject([
      { mate: 'Bob', deed: 'strayed', events: [4] },
      { mate: 'Bob', deed: 'helped', events: [11] },
    ]);
    expect(bob.size).toBe(0);
    const objector = {
      kind: 'planner',
      speak: async () => ({ text: 'No.', proposal: {}, objectsTo: 'Bob', end: false }),
    };
    const { text } = await memory
      .inform(objector)
      .speak(turnOf(memory, 'Alice'), new AbortController().signal);
    expect(text).toBe('No. I remember Bob straying once before.');
  });
});

describe('reflection by the numbers', () => {
  it('waits for enough importance, then gives insights that cite their evidence and can be found', async () => {
    const { stand, work, memory, alice, faults } = crewOf();
    stand('Alice', 60, 0, [seen('cow', 100, 0)]);
    stand('Alice', 95, 0, []);
    const fail = () => work(HUNT, 5, {}, { ok: false, reason: 'none-in-sight', detail: 'I see no cow' }).id;
    const tries = Array.from({ length: 13 }, fail);
    await memory.digest();
    expect(ofKind(alice.all(), 'insight')).toEqual([]);
    tries.push(fail());
    await memory.digest();
    expect(ofKind(alice.all(), 'insight')).toMatchObject([
      { text: 'I failed to hunt cows for leather 14 times out of 14.', cites: tries },
      { text: 'Do not count on cow around 100, 64, 0: that is gone.', cites: [2] },
    ]);
    expect(alice.search({ text: 'gone', limit: 1 })[0].memory.kind).toBe('insight');
    expect([alice.unreflected, faults]).toEqual([0, []]);
  });

  it('looks at the latest hundred only, and draws at most five', async () => {
    const { memory, alice } = crewOf();
    const gone = (name) =>
      alice.add({ kind: 'gone', name, position: GROUND.position, text: name, importance: 9, events: [] });
    gone('pig');
    for (let count = 0; count < 93; count++) note(alice, 'a trifle');
    ['cow', 'sand', 'clay', 'water', 'lava', 'melon', 'cactus'].forEach(gone);
    await memory.digest();
    expect(ofKind(alice.all(), 'insight').map(({ cites }) => cites)).toEqual([[95], [96], [97], [98], [99]]);
  });
});
