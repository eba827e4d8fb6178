import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/domain/errors.js';
import { Library } from '../../../src/memory/skills/library.js';
import { scratchFolder } from '../../support/scratch.js';

/** Never edit these files: every later release must open them. */
const SAMPLE = fileURLToPath(new URL('format-1', import.meta.url));
const sample = (file) => JSON.parse(readFileSync(path.join(SAMPLE, file), 'utf8'));

function copyOfSample() {
  const folder = scratchFolder();
  cpSync(SAMPLE, folder, { recursive: true });
  return folder;
}

test('skills of format 1 open whole', async () => {
  const library = await Library.open(SAMPLE);
  expect(library.broken).toEqual([]);
  expect(readdirSync(SAMPLE)).toHaveLength(2);
  for (const file of readdirSync(SAMPLE)) {
    const { format: _format, ...skill } = sample(file);
    expect(library.find(skill.description, 1)).toEqual([skill]);
  }
});

test.each([
  ['put up two Landmarks', ['raise-pillar']],
  ['build something tall', ['raise-pillar']],
  ['I need 3 dirt', ['dig-dirt']],
  ['milk the cow for a while', []],
  ['', []],
])('"%s" finds %j', async (text, names) => {
  expect((await Library.open(SAMPLE)).find(text, 5).map(({ name }) => name)).toEqual(names);
});

test('the last skill kept under a name is there after a restart', async () => {
  const folder = path.join(scratchFolder(), 'skills');
  const { format: _format, ...skill } = sample('dig-dirt.json');
  const library = await Library.open(folder);
  await Promise.all([library.keep(skill), library.keep({ ...skill, code: 'mended' })]);
  for (const opened of [library, await Library.open(folder)]) {
    expect(opened.find('dirt', 5)).toEqual([{ ...skill, code: 'mended' }]);
  }
  expect(readdirSync(folder)).toEqual(['dig-dirt.json']);
});

test('a newer format is refused, whatever its shape', async () => {
  const folder = copyOfSample();
  writeFileSync(path.join(folder, 'fly.json'), '{"format": 2, "steps": []}');
  const opening = Library.open(folder);
  await expect(opening).rejects.toThrow(InputError);
  await expect(opening).rejects.toThrow(/fly\.json is a learned skill of format 2, .* up to 1: upgrade/);
});

test('damaged files are named and keep their names, and the rest open as editors save them', async () => {
  const folder = copyOfSample();
  const text = readFileSync(path.join(SAMPLE, 'dig-dirt.json'), 'utf8');
  writeFileSync(path.join(folder, 'dig-dirt.json'), `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  writeFileSync(path.join(folder, 'copy.json'), text);
  writeFileSync(path.join(folder, 'torn.json'), text.slice(0, 90));
  const library = await Library.open(folder);
  expect(library.broken).toEqual([
    expect.stringMatching(/copy\.json holds the skill dig-dirt/),
    expect.stringMatching(/torn\.json, line \d/),
  ]);
  expect(library.has('torn')).toBe(true);
  expect(library.find('dirt', 5)).toMatchObject([{ code: sample('dig-dirt.json').code }]);
});
