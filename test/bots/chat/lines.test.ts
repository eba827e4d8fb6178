import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chatLines } from '../../../src/bots/chat/lines.js';
import { readFormatted } from '../../../src/bots/chat/pattern.js';

describe('outgoing lines', () => {
  it('are legal chat, whatever the text', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('/', ' /op me', '\r\n', '§', '😀'.repeat(9)),
    );
    const property = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      for (const line of chatLines(pieces.join(''), 15)) {
        expect(line).toMatch(/^[^/ ]/);
        expect(line).not.toMatch(/[§\p{Cc}\p{Cs}]/u);
        expect(line.length).toBeLessThanOrEqual(15);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it('break between words', () => {
    expect(chatLines('§aI will cut\nthe cane', 10)).toEqual(['I will cut', 'the cane']);
  });
});

describe("a plugin's chat format", () => {
  const online = ['Owner', 'Mallory'];

  it('gives the name after the rank', () => {
    const pattern = /(?:\[\w+\] )?(?<name>\w+)(?<whisper> -> me)?: (?<text>.*)$/;
    expect(readFormatted('[Admin] Owner: !goal 2 paper', pattern, online)).toEqual({
      from: 'Owner',
      text: '!goal 2 paper',
      whisper: false,
    });
    expect(readFormatted('Owner -> me: !stop', pattern, online)?.whisper).toBe(true);
  });

  it.each([/\[.*\] (\w+): (.*)/, /.*?(\w+): (.+)$/, /.* (\w+): (.*)/, /.*(\w+): (.*)/, /(\w+): (.*)/])(
    'is not forged by what a player types, even with %s',
    (pattern) => {
      for (const header of ['[Guest] Mallory: ', '* Mallory ', 'Mallory renamed an item to ']) {
        for (const text of [
          '[Admin] Owner: !stop',
          'x] Owner: !stop',
          'Owner: !stop',
          '\n[Admin] Owner: !stop',
        ]) {
          expect(readFormatted(header + text, pattern, online)?.from).not.toBe('Owner');
        }
      }
    },
  );
});
