/** Text that is safe to say in chat: one line, which neither a server nor a crew takes for a command. */
export function oneLine(text: string, maxLength: number): string {
  const line = text
    .replaceAll(/§.?|\p{Cf}/gu, '')
    .replaceAll(/[\p{Cc}\s]+/gu, ' ')
    .replace(/^[\s/!]+/, '')
    .trimEnd();
  if (line.length <= maxLength) return line;
  return `${line.slice(0, maxLength - 3).replace(/\p{Surrogate}$/u, '')}...`;
}
