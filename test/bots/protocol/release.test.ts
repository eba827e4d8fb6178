import { expect, it } from 'vitest';
import { releaseOf } from '../../../src/bots/protocol/release.js';

it.each([
  ['Paper 1.21.8', 772, '1.21.8'],
  ['1.21.7', 772, '1.21.7'],
  ['Velocity 1.7.2-26.2', 769, '1.21.4'],
  // These two have ViaVersion and ViaBackwards, and answer in the protocol that they were asked in.
  ['Paper 1.21.11', 769, '1.21.11'],
  ['Paper 26.2', 769, '1.21.4'],
])('plays on "%s", protocol %i, as %s', (name, protocol, release) => {
  expect(releaseOf({ name, protocol })).toBe(release);
});

it.each([
  ['26.2', 776, '26.2'],
  ['Paper 31.4', 999, '31.4'],
])('says what to do about "%s", which is too new', (name, protocol, release) => {
  expect(() => releaseOf({ name, protocol })).toThrow(
    `Minecraft ${release} is not supported: Minecrew plays 1.14.4 to 26.1. To let the bots in, add ViaVersion and ViaBackwards`,
  );
});
