import { gathering } from '../src/actions/gathering.js';
import type { Body } from '../src/domain/body.js';
import { GatherTarget } from '../src/domain/gather-target.js';
import type { Position } from '../src/domain/position.js';
import type { Skill } from '../src/domain/skill.js';
import { counted, spoken } from '../src/domain/stock.js';
import { failed } from '../src/domain/task.js';

const SETTING_TICKS = 20;
const SHORES_TRIED = 48;

/** Water at a bank, with enough more round it to close the gap again. */
function findShore(body: Body, tried: readonly Position[]): Position | undefined {
  return body
    .findBlocks(['water'], SHORES_TRIED)
    .map(({ position }) => position)
    .filter(({ x, z }) => !tried.some((other) => other.x === x && other.z === z))
    .find(({ x, y, z }) => {
      const sides = [-1, 1].flatMap((step) => [
        body.blockAt({ x: x + step, y, z }),
        body.blockAt({ x, y, z: z + step }),
      ]);
      const wet = sides.filter((block) => block === 'water').length;
      return wet >= 2 && wet < sides.length && body.blockAt({ x, y: y + 1, z }) === 'air';
    });
}

export default {
  name: 'harden',
  description:
    'Sets `count` concrete powder in water, and mines it as the concrete `item`. It needs a pickaxe.',
  ...gathering,
  describe: ({ item = '', count = 1 }) => `harden ${counted(count, item)} in water`,
  deadline: ({ count = 1 }) => 240 + 10 * count,

  async run(body, order) {
    const target = new GatherTarget(body, order, 'harden');
    await target.seek();
    const powder = `${target.item}_powder`;
    const tried: Position[] = [];
    const hasPickaxe = (): boolean =>
      body.rules.harvestTools(target.item).some((tool) => body.count(tool) > 0);
    while (target.wanted() > 0 && hasPickaxe()) {
      if (body.count(powder) === 0) return failed('missing-items', `I have no ${spoken(powder)}`);
      const shore = findShore(body, tried);
      if (!shore) break;
      let outcome = await body.place(powder, shore);
      for (let tick = 0; tick < SETTING_TICKS && body.blockAt(shore) === powder; tick++) await body.wait(1);
      if (outcome.ok) outcome = await body.dig(shore, target.item);
      if (!outcome.ok) tried.push(shore);
      if (!target.goesOn(outcome)) break;
      // The water takes a moment to close over the place.
      for (let tick = 0; tick < SETTING_TICKS && body.blockAt(shore) === 'air'; tick++) await body.wait(1);
    }
    await body.collect([target.item]);
    return target.outcome();
  },
} satisfies Skill;
