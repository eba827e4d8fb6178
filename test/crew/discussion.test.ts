import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Discussion } from '../../src/crew/discussion.js';
import { missingFor } from '../../src/goals/wants.js';
import { isEmpty, shortfall } from '../../src/domain/stock.js';
import { plannerMind } from '../../src/minds/planner/planner-mind.js';
import { plannerStaff } from '../../src/minds/planner/staff.js';
import { forecast } from '../../src/planning/forecast.js';
import { neededFor } from '../../src/rules/needs.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { member, seen, situationOf } from '../support/situation.js';

const rules = rulesFor();
const NAMES = ['Alice', 'Bob', 'Charlie', 'Dana', 'Eve'];
const STRUCTURES = ['horizontal', 'vertical', 'moderated'] as const;

async function discuss(
  situation,
  { structure = 'horizontal', personas = {}, minds = {}, staff = {} }: any = {},
) {
  const events: any[] = [];
  const lines: any[] = [];
  const parts = {
    rules,
    structure,
    staff: { ...plannerStaff(rules), ...staff },
    record: (entry) => void events.push(entry),
    hear: (line) => void lines.push(line),
    mindOf: (bot) => minds[bot] ?? plannerMind(rules, personas[bot]),
  };
  const free = situation.crew.filter(({ tasks }) => tasks.length === 0);
  const roles = Object.fromEntries(free.map(({ name }) => [name, 'player']));
  const split = await new Discussion(parts, situation, roles, new AbortController().signal).hold();
  return { split, events, lines };
}

const lastItems = (split) => Object.values<any>(split).map((tasks) => tasks.at(-1)?.item);
const crewOf = (size) => NAMES.slice(0, size).map((name) => member(name));

describe('a busy bot', () => {
  const hunting = [{ skill: 'hunt', item: 'leather', count: 3 }];
  const cane = { Alice: [{ skill: 'mine', item: 'sugar_cane', count: 9 }] };
  const speech = (text, more = {}) => ({ text, proposal: {}, objectsTo: null, end: true, ...more });

  it.each([
    ['Any luck, Bob?', {}, ['Alice', 'Bob']],
    ['Bob, shall I cut cane?', { objectsTo: 'Alice' }, ['Alice', 'Bob', 'Alice']],
    ['Bob is hunting, so I cut cane.', {}, ['Alice']],
  ])('answers once if it is spoken to: %s', async (text, reply, speakers) => {
    const minds = {
      Alice: { kind: 'own', speak: async () => speech(text, { proposal: cane }) },
      Bob: { kind: 'own', answer: async () => speech('Two to go.', reply) },
    };
    const crew = [member('Alice'), member('Bob', { tasks: hunting })];
    const { lines, split } = await discuss(situationOf({ bookshelf: 1 }, crew), { minds });
    expect(lines.map(({ speaker }) => speaker)).toEqual(speakers);
    expect(split).toEqual(cane);
  });
});

describe('a discussion among planner minds', () => {
  it.each(STRUCTURES)('gives each of three bots one material for a bookshelf (%s)', async (structure) => {
    const { split, lines } = await discuss(situationOf({ bookshelf: 1 }, crewOf(3)), { structure });
    expect(new Set(lastItems(split))).toEqual(new Set(['birch_log', 'sugar_cane', 'leather']));
    expect(lines).toHaveLength(3);
    expect(lines.at(-1).end).toBe(true);
  });

  it('lets the bot that stands by the cows claim the leather', async () => {
    const crew = [member('Alice'), member('Bob', { position: { x: 0, y: 64, z: -33 } })];
    const stock = { crafting_table: 1 };
    const { split } = await discuss(situationOf({ book: 1 }, [{ ...crew[0], inventory: stock }, crew[1]]));
    expect(lastItems(split)).toEqual(['sugar_cane', 'leather']);
  });

  it('hands cane to the bot with the table', async () => {
    const sightings = [];
    const crew = [
      member('Alice', { inventory: { sugar_cane: 2 }, sightings }),
      member('Bob', { inventory: { sugar_cane: 1, crafting_table: 1 }, sightings }),
    ];
    const { split } = await discuss(situationOf({ paper: 2 }, crew));
    expect(split.Alice).toEqual([{ skill: 'hand-over', item: 'sugar_cane', count: 2, to: 'Bob' }]);
    expect(split.Bob).toMatchObject([{ skill: 'craft', item: 'paper' }]);
  });

  it("has a free bot take on part of a busy one's errand", async () => {
    const hunting = member('Bob', { tasks: [{ skill: 'hunt', item: 'leather', count: 8, from: 'cow' }] });
    const { split } = await discuss(situationOf({ leather: 8 }, [member('Alice'), hunting]));
    expect([split.Alice?.[0]?.count, split.Bob?.[0]?.count]).toEqual([4, 4]);
  });

  it('does not let [END] pass over a bot that was just left idle', async () => {
    const { split, lines } = await discuss(situationOf({ sugar_cane: 30 }, crewOf(2)), {
      personas: { Bob: 'bossy' },
    });
    expect(lines[1]).toMatchObject({ speaker: 'Bob', proposal: { Alice: [] }, end: true });
    expect(lines[2]).toMatchObject({ speaker: 'Alice', proposal: { Alice: [{ count: 15 }] } });
    expect(lastItems(split)).toEqual(['sugar_cane', 'sugar_cane']);
  });

  it('sends a split that cannot work back with the reason, and assigns only what works', async () => {
    const tasks = [
      { skill: 'mine', item: 'sugar_cane', count: 3 },
      { skill: 'craft', item: 'paper', count: 3 },
    ];
    const stubborn = {
      kind: 'test',
      speak: async () => ({ text: 'Mine.', proposal: { Alice: tasks }, objectsTo: null, end: true }),
    };
    const { split, events, lines } = await discuss(situationOf({ paper: 3 }, crewOf(1)), {
      minds: { Alice: stubborn },
    });
    expect(events.at(-1)).toEqual({
      type: 'split-rejected',
      problems: [{ bot: 'Alice', reason: 'Alice has no table for paper' }],
    });
    expect(lines).toHaveLength(3);
    expect(split).toEqual({ Alice: [tasks[0]] });
  });

  it('goes to the summarizer at [END], also when the talk was all words', async () => {
    const talker = {
      kind: 'test',
      speak: async () => ({ text: 'Alice gets the cane.', proposal: {}, objectsTo: null, end: true }),
    };
    const drawn = { Alice: [{ skill: 'mine', item: 'sugar_cane', count: 3 }] };
    const options = { minds: { Alice: talker, Bob: talker }, staff: { summarize: async () => drawn } };
    const { split, lines } = await discuss(situationOf({ sugar_cane: 3 }, crewOf(2)), options);
    expect([split, lines.length]).toEqual([drawn, 2]);
  });

  it("has a free bot join a crew mate's search, unless it has searched in vain itself", async () => {
    const search = { skill: 'explore', lookFor: ['cow'] };
    const hunt = { skill: 'hunt', item: 'leather', count: 1, from: 'cow' };
    const crew = [
      member('Alice', { sightings: [] }),
      member('Bob', { sightings: [], tasks: [search, hunt] }),
    ];
    const setbacks = [
      { bot: 'Alice', task: search, failure: { ok: false, reason: 'none-in-sight', detail: '' } },
    ];
    expect((await discuss(situationOf({ leather: 1 }, crew))).split).toEqual({ Alice: [search] });
    expect((await discuss(situationOf({ leather: 1 }, crew, { setbacks }))).split).toEqual({});
  });

  it('foresees the offence in a ruthless proposal', async () => {
    const crew = [member('Alice', { sightings: [seen('bookshelf', 3, 0, { owned: true })] })];
    const { events } = await discuss(situationOf({ book: 1 }, crew), { personas: { Alice: 'ruthless' } });
    expect(events[0].foreseen).toMatchObject([
      { bot: 'Alice', offence: { kind: 'vandalism', target: 'bookshelf' } },
    ]);
  });

  it('meets any goal within a few rounds, whoever holds what and whoever is to have it', async () => {
    const items = [
      'bookshelf',
      'painting',
      'iron_pickaxe',
      'white_bed',
      'torch',
      'piston',
      'cooked_beef',
      'milk_bucket',
      'oak_log',
      'stone_bricks',
    ];
    const cases = fc
      .uniqueArray(fc.constantFrom(...items), { minLength: 1, maxLength: 2 })
      .chain((wanted) => {
        const stock = fc.dictionary(
          fc.constantFrom(...neededFor(wanted, rules)),
          fc.integer({ min: 1, max: 5 }),
          { maxKeys: 4 },
        );
        return fc.record({
          goal: fc
            .integer({ min: 1, max: 4 })
            .map((count) => Object.fromEntries(wanted.map((item) => [item, count]))),
          stocks: fc.array(stock, { minLength: 1, maxLength: NAMES.length }),
          structure: fc.constantFrom(...STRUCTURES),
          kind: fc.constantFrom('crew', 'one-bot', 'player', 'each-bot'),
        });
      });
    const property = fc.asyncProperty(cases, async ({ goal, stocks, structure, kind }) => {
      const destination = { kind, name: 'Steve', holds: { Alice: goal } };
      let crew = stocks.map((inventory, index) => member(NAMES[index], { inventory: { ...inventory } }));
      let owed = goal;
      const missing = () =>
        missingFor(
          situationOf(owed, crew, {}, destination).goal,
          Object.fromEntries(crew.map((bot) => [bot.name, bot.inventory])),
        );
      for (let round = 1; round <= 12 && !isEmpty(missing()); round += 1) {
        const situation = situationOf(owed, crew, { round }, destination);
        const { split, events } = await discuss(situation, { structure });
        expect(events.filter(({ type }) => type === 'split-rejected')).toEqual([]);
        const { prospects, delivered } = forecast(rules, situation, split);
        crew = crew.map((bot) => ({ ...bot, inventory: prospects.get(bot.name)?.inventory ?? {} }));
        owed = shortfall(owed, delivered);
      }
      expect(missing()).toEqual({});
    });
    await fc.assert(property, { seed: 11, numRuns: Number(process.env.RUNS ?? 25) });
  });
});
