import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { openDocument } from '../../src/domain/document.js';
import { scratchFolder } from '../support/scratch.js';

it.each([
  ['```yaml\nbots: 2\n```\n', /line 1: .*take out the ``` lines/],
  ['bots: 2\rseed: 3\r', /line 1: .*bare CR/],
  ['bots:\u00a02\nseed: 3\n', /line 1: .*no-break space/],
])('names what is wrong with %j', async (text, message) => {
  const file = path.join(scratchFolder(), 'pasted.yaml');
  writeFileSync(file, text);
  await expect(openDocument(file, { maxBytes: 100 })).rejects.toThrow(message);
});
