import { expect } from 'vitest';

/** Resolves with the journal's next event that fits. */
export function nextEvent(crew, fits): Promise<any> {
  return new Promise((resolve) => {
    const unsubscribe = crew.journal.subscribe((event) => {
      if (!fits(event)) return;
      unsubscribe();
      resolve(event);
    });
  });
}

/** Says a line, and gives the crew's next one that fits `like`, once the player has heard it. */
export async function ask(crew, player, line, whisperTo?, like = /./) {
  let isHeard = false;
  const answer = nextEvent(crew, ({ type, actor, text }) => {
    if (type !== 'chat') return false;
    if (actor !== player.bot.username) return isHeard && like.test(text);
    isHeard = true;
    return false;
  });
  if (whisperTo) player.bot.whisper(whisperTo, line);
  else player.bot.chat(line);
  const { text } = await answer;
  await expect.poll(() => player.texts().join(' '), { interval: 5 }).toContain(text);
  // Lets the server's spam counter run down.
  await crew.clock.wait(25);
  return text;
}

/** Gives an order in chat, and waits for its verdict. */
export async function order(crew, player, line) {
  const queued = nextEvent(crew, ({ type }) => type === 'goal-queued');
  expect(await ask(crew, player, line, undefined, /^(?!\w+ will |No luck|Done|Thanks)/)).toMatch(
    /On it|Queued/,
  );
  return crew.result((await queued).goal);
}
