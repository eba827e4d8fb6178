import { describe, expect, it } from 'vitest';
import { chestful, isTooMuch, slotsFor } from '../../src/goals/chestfuls.js';
import { Deliveries } from '../../src/goals/deliveries.js';
import { rulesFor } from '../../src/rules/rules-for.js';

const rules = rulesFor();
const STEVE = { kind: 'player', name: 'Steve' } as const;

describe('a chestful', () => {
  it('is not called for while the crew, or the player, can carry the goal', () => {
    expect(isTooMuch(rules, { dirt: 2304, sand: 2304 }, { kind: 'crew' }, 3)).toBe(false);
    expect(isTooMuch(rules, { dirt: 2304 }, STEVE, 2)).toBe(false);
    expect(isTooMuch(rules, { dirt: 100, sand: 2304 }, STEVE, 3)).toBe(true);
  });

  it('fills 24 slots', () => {
    expect(chestful(rules, { dirt: 100, sand: 2304 })).toEqual({ dirt: 100, sand: 22 * 64 });
    expect(slotsFor(rules, chestful(rules, { white_bed: 40 }))).toBe(24);
  });

  it('counts once it is in the chest, across a kick too', () => {
    const deliveries = new Deliveries(null);
    const follow = (...entries) =>
      entries.forEach((entry) => deliveries.follow({ actor: 'Alice', id: 't1', ...entry }));
    const holding = (dirt) => ({ type: 'bot-state', state: { inventory: { dirt } } });
    const task = { skill: 'store', item: 'dirt', count: 100, delivers: true };
    follow(holding(120), { type: 'task-started', task });
    follow({ type: 'task-ended', task, outcome: { ok: false, reason: 'disconnected' }, inventory: {} });
    expect(deliveries.stored).toEqual({});
    follow(holding(56), holding(50));
    expect(deliveries.stored).toEqual({ dirt: 64 });
  });
});
