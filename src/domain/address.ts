/** Whether the name stands in the text as a word, in any letter case. */
export function namesPlayer(text: string, name: string): boolean {
  return text.toLowerCase().split(/\W+/).includes(name.toLowerCase());
}

/** Whether a line speaks to the player, rather than of them: "Bob, come here", "Any luck, Bob?", "@Bob hurry". */
export function speaksTo(text: string, name: string): boolean {
  const word = name.replaceAll(/\W/g, '.');
  const ways = [`(^|[.!?;,] *|\\b(hey|and|so) )${word} *[,:?!]`, `, *${word} *([.;]|$)`, `@${word}\\b`];
  return new RegExp(ways.join('|'), 'i').test(text);
}
