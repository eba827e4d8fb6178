import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canMake, nextBatch } from '../../../src/bots/windows/batches.js';
import { ClickPlan, OUTSIDE } from '../../../src/bots/windows/clicks.js';
import { bestThrow, depthInRange, landing } from '../../../src/bots/windows/flight.js';
import { shareOut } from '../../../src/bots/windows/oven-loads.js';
import { rulesFor } from '../../../src/rules/rules-for.js';

const rules = rulesFor('1.21.4');

describe('a plan of clicks', () => {
  /** Vanilla's left and right click, for slots that all hold the same item. */
  function play(stacks, clicks) {
    const slots = [...stacks];
    const thrown: number[] = [];
    let cursor = 0;
    for (const { slot, mouseButton } of clicks) {
      const left = mouseButton === 0;
      const change = cursor === 0 ? -(left ? slots[slot] : Math.ceil(slots[slot] / 2)) : left ? cursor : 1;
      if (slot === OUTSIDE) thrown.push(change);
      else slots[slot] += change;
      cursor -= change;
    }
    return { slots, cursor, thrown };
  }
  const stacks = fc.array(fc.integer({ min: 1, max: 64 }), { minLength: 1, maxLength: 4 });
  const planFor = (counts) =>
    new ClickPlan([null, ...counts.map((count) => ({ name: 'stick', count }))], () => 64);
  const sum = (counts) => counts.reduce((total, count) => total + count, 0);

  it('moves exactly the count, in few clicks, and empties the cursor', () => {
    const property = fc.property(stacks, fc.integer({ min: 1, max: 64 }), (counts, wanted) => {
      const plan = planFor(counts);
      plan.put('stick', wanted, { start: 1, end: 1 + counts.length }, 0);
      const clicks = plan.finish();
      const { slots, cursor } = play([0, ...counts], clicks);
      expect([slots[0], cursor]).toEqual([Math.min(wanted, sum(counts)), 0]);
      expect(clicks.length).toBeLessThanOrEqual(24);
    });
    fc.assert(property, { seed: 1 });
  });

  it('throws no more stacks than it takes from', () => {
    const property = fc.property(stacks, fc.integer({ min: 1, max: 200 }), (counts, wanted) => {
      const plan = planFor(counts);
      plan.put('stick', wanted, { start: 1, end: 1 + counts.length }, OUTSIDE);
      const { thrown, cursor } = play([0, ...counts], plan.finish());
      expect([sum(thrown), cursor]).toEqual([Math.min(wanted, sum(counts)), 0]);
      expect(thrown.length).toBeLessThanOrEqual(counts.some((count) => count >= wanted) ? 1 : counts.length);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('batches', () => {
  it('fill the grid for every recipe, from any mix of its alternatives', () => {
    for (const [index, recipe] of rules.crafting.entries()) {
      const stock: Record<string, number> = {};
      for (const [cell, slot] of recipe.slots.entries()) {
        const choices = slot?.filter((item) => item !== recipe.result);
        const item = choices?.[(index + cell) % choices.length];
        if (item) stock[item] = (stock[item] ?? 0) + 1;
      }
      // Copying a smithing template takes one, which the crew never finds.
      if (recipe.result.endsWith('_template')) continue;
      expect(nextBatch([recipe], 1, stock)?.times, recipe.result).toBe(1);
    }
  });

  it('go on to other woods when one runs out, and know when all do', () => {
    const stock = { oak_planks: 5, birch_planks: 3 };
    expect(canMake(rules.craftingFor('stick'), 16, stock)).toBe(true);
    expect(canMake(rules.craftingFor('stick'), 17, stock)).toBe(false);
  });
});

describe('sharing out a smelt', () => {
  const furnace = { kind: 'furnace', fuelTicks: 0 } as const;
  const share = (count, stock, ovens) => shareOut(rules, 'iron_ingot', count, stock, false, ovens);

  it('is even when there is fuel for every oven', () => {
    const load = { inputs: { raw_iron: 4 }, fuel: { coal: 1 } };
    expect(share(8, { raw_iron: 9, coal: 5 }, [furnace, furnace])).toMatchObject([load, load]);
  });

  it('uses fewer ovens when the fuel would not go round', () => {
    expect(share(3, { raw_iron: 3, oak_planks: 2 }, [furnace, furnace, furnace])).toMatchObject([
      { inputs: { raw_iron: 3 }, fuel: { oak_planks: 2 } },
    ]);
  });

  it('never burns a tool unasked', () => {
    expect(share(1, { raw_iron: 1, wooden_pickaxe: 1, crafting_table: 1 }, [furnace])).toBe('fuel');
  });
});

describe('a throw', () => {
  const flat = ({ y }) => (y < 64 ? 'solid' : 'air');
  const feet = { x: 0.5, y: 64, z: 0.5 };

  it('is turned away from a bystander', () => {
    const [receiver, bystander] = [
      { x: 3.5, y: 64, z: 0.5 },
      { x: 3.5, y: 64, z: 1.5 },
    ];
    const rest = landing(feet, bestThrow(feet, receiver, [bystander], flat).aim, flat)!;
    expect(depthInRange(rest, receiver)).toBeGreaterThan(0.2);
    expect(depthInRange(rest, bystander)).toBeLessThan(-0.2);
  });

  it.each([
    ['through a wall', (point) => (Math.floor(point.x) === 1 ? 'solid' : flat(point))],
    ['into lava', (point) => (point.y < 64 ? 'deadly' : 'air')],
  ])('is known to miss %s', (_, matter) => {
    expect(bestThrow(feet, { x: 3.5, y: 64, z: 0.5 }, [], matter).margin).toBeLessThan(0);
  });
});
