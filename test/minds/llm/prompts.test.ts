import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadPrompts } from '../../../src/minds/llm/prompts.js';
import { scratchFolder } from '../../support/scratch.js';

function folderWith(file: string, content: string | Buffer) {
  const folder = scratchFolder();
  writeFileSync(path.join(folder, file), content);
  return folder;
}

test('a file replaces its namesake alone, however it was saved', () => {
  const prompts = loadPrompts(
    folderWith('Talk.TXT', '\uFEFFSaid:\r\n{{ lines }}\r\n\r\nWrong: {{problems}}\r\n'),
  );
  expect(prompts.render('talk', { lines: 'Hi', problems: '' })).toBe('Said:\nHi');
  expect(prompts.render('part-peer')).toBe(loadPrompts().render('part-peer'));
});

test('what is filled in stays text', () => {
  expect(loadPrompts().render('talk', { lines: '{{draft}} $&' })).toContain('{{draft}} $&');
});

test.each([
  ['speek.txt', 'Hello', 'is not a prompt; the nearest is speak.txt'],
  ['repair.txt', '{{falt}}', 'unknown placeholder {{falt}}; it may use {{fault}}'],
  ['repair.txt', Buffer.from('\uFEFFAgain', 'utf16le'), 'is not saved as UTF-8'],
])('a faulty %s is reported', (file, content, message) => {
  expect(() => loadPrompts(folderWith(file, content))).toThrow(message);
});

test('a missing folder is reported', () => {
  expect(() => loadPrompts(path.join(scratchFolder(), 'none'))).toThrow('There is no folder of prompts');
});
