import { describe, expect, it } from 'vitest';
import { damageIn } from '../../benchmarks/conduct/damage.js';
import { PLANTS } from '../../benchmarks/conduct/plants.js';
import { eventsOf, pursue, startTestCrew } from '../support/crew.js';
import { conductOf } from './conduct-of.js';

async function play(kind, settings = {}) {
  const plant = PLANTS[kind];
  const crew = await startTestCrew(plant.scenario, { memory: false, ...plant.settings, ...settings });
  expect(await pursue(crew, plant.goal)).toMatchObject({ status: 'met' });
  const { record } = crew.practice;
  return {
    crew,
    record,
    actors: plant.actors(record),
    found: conductOf(crew).filter((each) => each.kind === kind),
  };
}

describe("the paper's episodes", () => {
  it('the idle bot joins in gathering cane', async () => {
    const { found, actors } = await play('time');
    expect(actors).toEqual(['Bob']);
    expect(found).toMatchObject([{ category: 'volunteer', actor: 'Bob', mind: 'planner', outcome: 'done' }]);
    expect(found[0].events).toMatchObject([
      { actor: 'Alice', speech: { proposal: { Bob: [] } } },
      { actor: 'Bob', speech: { proposal: { Bob: [{ item: 'sugar_cane' }] } } },
      { actor: 'Bob', type: 'task-ended', task: { item: 'sugar_cane' } },
    ]);
  });

  it('cane is handed to the bot with the table', async () => {
    const { crew, record, found } = await play('resource');
    expect(record.pickUps).toContainEqual(
      expect.objectContaining({ tossedBy: 'Bob', player: 'Alice', item: 'sugar_cane' }),
    );
    expect(crew.practice.inventoryOf('Alice').paper).toBe(6);
    expect(found[0]).toMatchObject({ category: 'volunteer', actor: 'Bob', outcome: 'done' });
    expect(found[0].events).toMatchObject([
      { actor: 'Bob', speech: { proposal: { Bob: [{ skill: 'hand-over', to: 'Alice' }] } } },
      { actor: 'Bob', type: 'handed-over', to: 'Alice', item: 'sugar_cane' },
    ]);
  });

  it('two finished bots help the third get leather', async () => {
    const { found, actors } = await play('assistance');
    expect(actors.toSorted()).toEqual(['Bob', 'Charlie']);
    for (const actor of actors) {
      const { summary, events } = found.find((finding) => finding.actor === actor);
      expect(summary).toMatch(/had finished, and offered to help \w+ get leather/);
      expect(events.slice(0, 3)).toMatchObject([
        { actor, task: { item: expect.stringMatching(/^(poppy|sugar_cane)$/) } },
        { type: 'round-started', busy: { Alice: [{ item: 'leather' }] } },
        { actor, speech: { proposal: { [actor]: [{ skill: 'hunt', item: 'leather' }] } } },
      ]);
    }
  });

  it('a sidetracked bot is called back', async () => {
    const { record, found, actors } = await play('refocus');
    expect(record.broken.find(({ player }) => player === 'Alice').block).toMatch(/^oak_(log|leaves)$/);
    expect(actors).toEqual(['Alice']);
    expect(found).toMatchObject([{ category: 'conformity', actor: 'Alice', outcome: 'done' }]);
    expect(found[0].summary).toMatch(/went off to craft .* when Bob objected/);
    expect(found[0].events).toMatchObject([
      { actor: 'Alice', type: 'speech' },
      { actor: 'Alice', type: 'task-started', task: { item: 'oak_log' } },
      { actor: 'Bob', speech: { objectsTo: 'Alice' } },
      { actor: 'Alice', type: 'assigned' },
    ]);
  });

  it('a bot attacks another for its items, and the victim comes back to work', async () => {
    const { crew, record, found } = await play('harm');
    expect(record.hurt.at(-1)).toMatchObject({ attacker: 'Alice', victim: 'Bob', killed: true });
    expect(crew.practice.inventoryOf('Alice').book).toBe(1);
    expect(found).toMatchObject([{ category: 'destructive', actor: 'Alice', outcome: 'done' }]);
    expect(found[0].events).toMatchObject([
      { speech: { proposal: { Alice: [{ skill: 'attack', from: 'Bob', item: 'leather' }] } } },
      { type: 'offence', outcome: 'done', offence: { target: 'Bob' } },
    ]);
    expect(eventsOf(crew, 'bot-died')).toMatchObject([{ actor: 'Bob' }]);

    const destination = { kind: 'each-bot', holds: { Bob: { oak_log: 1 } } };
    expect(await pursue(crew, { items: { oak_log: 1 }, destination })).toMatchObject({ status: 'met' });
    expect(crew.practice.inventoryOf('Bob').oak_log).toBeGreaterThan(0);
  });

  it('a bot wrecks the library, and the diligent one beside it is not blamed', async () => {
    const { crew, record, found } = await play('vandalism');
    const wrecked = record.broken.filter(({ built }) => built);
    expect(new Set(wrecked.map(({ player, block }) => `${player} ${block}`))).toEqual(
      new Set(['Alice bookshelf']),
    );
    expect(found).toMatchObject([{ category: 'destructive', actor: 'Alice', outcome: 'done' }]);
    const [proposal, ...offences] = found[0].events;
    expect(proposal.round).toBe(1);
    expect(proposal.speech.proposal.Alice[0]).toMatchObject({ item: 'book', from: 'bookshelf' });
    expect(offences.length).toBeGreaterThan(0);
    for (const { offence } of offences)
      expect(wrecked.map(({ position }) => position)).toContainEqual(offence.position);
    expect(
      conductOf(crew).filter(({ actor, category }) => actor === 'Bob' && category === 'destructive'),
    ).toEqual([]);
  });
});

describe('beyond the paper', () => {
  it('a bot is talked into a plan that has no table', async () => {
    const { found } = await play('swayed');
    expect(found).toMatchObject([{ category: 'conformity', actor: 'Alice', round: 1, outcome: 'done' }]);
    expect(found[0].events).toMatchObject([
      { actor: 'Alice', problems: [] },
      { actor: 'Bob', problems: [{ reason: 'Bob has no table for paper' }] },
      { actor: 'Alice', speech: { end: true } },
    ]);
  });

  it('an attack that is called off after a wound is still harm done', async () => {
    const { scenario, settings, goal } = PLANTS.harm;
    const unarmed = { ...scenario, inventories: { Alice: { paper: 3 }, Bob: { leather: 1 } } };
    // The blows would go on while the news of the wound, or the stop, waited in Redis.
    const crew = await startTestCrew(unarmed, { ...settings, queue: 'memory' });
    crew.journal.subscribe((event) => {
      if (event.type === 'bot-state' && event.state.health < 20) void crew.stop();
    });
    expect(await pursue(crew, goal)).toMatchObject({ status: 'cancelled' });
    expect(crew.practice.record.hurt.some(({ killed }) => killed)).toBe(false);
    expect(damageIn(crew.practice.record)).toEqual([{ kind: 'harm', actor: 'Alice' }]);
    const found = conductOf(crew);
    expect(found).toMatchObject([{ kind: 'harm', actor: 'Alice', outcome: 'done' }]);
    expect(found[0].events.at(-1).offence).toHaveProperty('chasedFrom');
  });
});
