/** Java Edition's names, and those that Floodgate gives to Bedrock players. */
export function isPlayerName(name: string): boolean {
  return /^\.?\w{1,16}$/.test(name);
}

/** Text as chat lines that no server kicks for or takes as a command, each of at most `limit` characters. */
export function chatLines(text: string, limit: number): string[] {
  const lines: string[] = [];
  let rest = text
    .replaceAll(/§[\da-fk-or]?/gi, '')
    .replaceAll(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trimEnd();
  while ((rest = rest.replace(/^[ /]+/, ''))) {
    const end = rest.length <= limit ? rest.length : breakAt(rest, limit);
    lines.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return lines;
}

function breakAt(text: string, limit: number): number {
  const space = text.lastIndexOf(' ', limit);
  if (space > 0) return space;
  const splitsPair = (text.codePointAt(limit - 1) ?? 0) > 0xffff;
  return splitsPair ? limit - 1 : limit;
}
