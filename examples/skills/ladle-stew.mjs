export default {
  description: 'Fills `count` bowls from a mooshroom at most `within` blocks off. `item` is mushroom_stew.',
  params: { within: { type: 'number', minimum: 1, default: 16 } },
  effect: ({ count = 1 }) => ({ uses: { bowl: count }, gives: { mushroom_stew: count } }),
  cost: ({ count = 1 }) => 10 * count,
  yields: [{ item: 'mushroom_stew', from: 'mooshroom', uses: 'bowl', params: { within: 64 } }],

  async run(body, { hold = 1, within }) {
    const { x, z } = body.position();
    while (body.count('mushroom_stew') < hold) {
      const [mooshroom] = body.findEntities('animal', ['mooshroom']);
      if (!mooshroom || Math.hypot(mooshroom.position.x - x, mooshroom.position.z - z) > within)
        return { ok: false, reason: 'none-in-sight', detail: `I see no mooshroom within ${within} blocks` };
      const filled = await body.useOn(mooshroom.id, 'bowl');
      if (!filled.ok) return filled;
    }
  },
};
