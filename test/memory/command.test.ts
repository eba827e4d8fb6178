import { describe, expect, it } from 'vitest';
import { lockDataFolder } from '../../src/app/data-lock.js';
import { memoryFiles, Store } from '../../src/memory/store.js';
import { minecrew } from '../support/cli.js';
import { sampleData } from './notes.js';

describe('minecrew memory', () => {
  it('shows, searches and forgets', async () => {
    const { data, file } = sampleData();
    const memory = (...args) => minecrew(['memory', ...args, '--data', data]);
    expect((await memory('--bot', 'alice')).stdout).toMatch(
      /Alice on frontier seed 1[^]*that is gone\. \(from 7\)/,
    );
    const found = JSON.parse((await memory('search', 'Cow', '--json')).stdout);
    expect(found.map(({ id }) => id)).toEqual([2, 3]);
    expect((await memory('forget', 'saw', 'cows')).stdout).toBe('Forgot 1 memory.\n');
    expect(
      Store.read(file)
        .stream.all()
        .map(({ id }) => id),
    ).toEqual([3, 4, 5, 6, 7, 8]);
    await memory('forget', '--all');
    expect(memoryFiles(data)).toEqual([]);
  });

  it('forgets nothing unless told what, or while a crew runs', async () => {
    const { data, file } = sampleData();
    const forget = (...args) => minecrew(['memory', 'forget', ...args, '--data', data]);
    expect(await forget()).toMatchObject({ status: 2, stderr: expect.stringMatching(/Say what to forget/) });
    expect(await forget('--bot', 'Alise')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/only for Alice/),
    });
    const unlock = await lockDataFolder(data);
    expect(await forget('--all')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Another Minecrew/),
    });
    unlock();
    expect(Store.read(file).stream.size).toBe(7);
  });
});
