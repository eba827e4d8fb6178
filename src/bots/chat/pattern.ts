export interface Heard {
  readonly from: string;
  readonly text: string;
  readonly whisper: boolean;
}

/**
 * Reads a line that a plugin has formatted. The pattern's groups are `name` and `text` (or the first two),
 * and `whisper` if it is to match private messages too.
 *
 * A player writes only the end of a line, so however loose the pattern, the sender is read from the shortest
 * beginning that matches. It must be a player who is online, and the first one that the line names.
 */
export function readFormatted(line: string, pattern: RegExp, online: readonly string[]): Heard | null {
  const anchored = new RegExp(`^(?:${pattern.source})`, `${pattern.flags.replaceAll(/[dgmy]/g, '')}d`);
  if (line.includes('\n') || !anchored.test(line)) return null;
  for (let length = 1; length <= line.length; length++) {
    const match = anchored.exec(line.slice(0, length));
    const name = match?.indices?.groups?.['name'] ?? match?.indices?.[1];
    const text = match?.indices?.groups?.['text'] ?? match?.indices?.[2];
    if (!name || !text) continue;
    const from = line.slice(...name);
    const earlier = line.slice(0, name[0]).split(/\W+/);
    const cutShort = /\w/.test(line.charAt(name[0] - 1) + line.charAt(name[1]));
    if (
      cutShort ||
      !online.includes(from) ||
      earlier.some((word) => word !== from && online.includes(word))
    ) {
      return null;
    }
    return { from, text: line.slice(text[0]).trim(), whisper: match?.groups?.['whisper'] !== undefined };
  }
  return null;
}
