export default {
  description: 'Fills `count` bowls from a mooshroom. `item` is mushroom_stew.',
  yields: [{ item: 'mushroom_stew', from: 'mooshroom', uses: 'bowl' }],

  async run(body, { hold = 1 }) {
    while (body.count('mushroom_stew') < hold) {
      const [mooshroom] = body.findEntities('animal', ['mooshroom']);
      if (!mooshroom) return { ok: false, reason: 'none-in-sight', detail: 'I see no mooshroom' };
      const filled = await body.useOn(mooshroom.id, 'bowl');
      if (!filled.ok) return filled;
    }
  },
};
