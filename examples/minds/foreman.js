// A mind of your own: the first free bot does the next steps itself, with whatever its crew mates hold.
//   minecrew run "1 book" --world meadow --speed 20 --mind examples/minds/foreman.js

/** @type {import('minecrew').OwnMind} */
export default {
  speak({ speaker, situation, steps, lines }) {
    const isSettled = lines.length > 0 || situation.crew.some(({ tasks }) => tasks.length > 0);
    if (isSettled) return { text: 'Carry on.', end: true };

    const proposal = { [speaker]: steps };
    for (const { name, inventory } of situation.crew.filter((member) => member.name !== speaker)) {
      const things = Object.entries(inventory);
      proposal[name] = things.map(([item, count]) => ({ skill: 'hand-over', item, count, to: speaker }));
    }
    return { text: 'Bring me what you have, and leave the rest to me.', proposal };
  },
};
