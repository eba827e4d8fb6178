import { describe, expect, it } from 'vitest';
import { memoryFiles, Store } from '../../src/memory/store.js';
import { eventsOf, pursue, startTestCrew } from '../support/crew.js';
import { scratchFolder } from '../support/scratch.js';
import { scriptedEndpoint } from '../support/scripted-endpoint.js';

/** The trees are out of sight of the origin, and a goal leaves one of them standing. */
const worldWith = (x, spawn) => ({
  terrain: { kind: 'flat', size: 12 },
  viewDistance: 3,
  spawn: [spawn, 0],
  trees: [-4, 4].map((z) => ({ kind: 'oak', at: [x, z] })),
});

async function play(data, scenario, settings = {}) {
  const crew = await startTestCrew(scenario, { bots: 1, data, ...settings });
  const { status } = await pursue(crew, '1 oak_log');
  await crew.close();
  expect([status, eventsOf(crew, 'memory-fault')]).toEqual(['met', []]);
  return crew;
}

describe('a crew with a memory', () => {
  it('goes back to a place after a restart, and corrects it when it is wrong', async () => {
    const data = scratchFolder();
    await play(data, worldWith(72, 66));

    const { baseUrl, requests } = await scriptedEndpoint(['nonsense']);
    const second = await play(data, worldWith(72, 0), { mind: 'llm', baseUrl });
    expect(requests[0].prompt).toMatch(/You remember[^]*- I saw oak logs at 72, \d+, -?4\./);
    expect(eventsOf(second, 'task-started')[0].task).toMatchObject({ skill: 'explore', at: { x: 72 } });

    const moved = await play(data, worldWith(-72, 0));
    expect(eventsOf(moved, 'speech')[0].speech.text).toMatch(/^I remember oak logs at 72, \d+, -?4\./);
    const { stream } = Store.read(memoryFiles(data)[0]);
    expect(stream.places().map(({ sighting }) => sighting.position.x)).toEqual([-72]);
    const gone = stream.all().find(({ kind }) => kind === 'gone');
    expect(gone.run).toBe(moved.journal.id);
    expect(eventsOf(moved).find(({ seq }) => seq === gone.events[0]).state.position.x).toBeGreaterThan(40);
  });

  it('keeps nothing when it is off', async () => {
    const data = scratchFolder();
    await play(data, worldWith(6, 0), { memory: false });
    expect(memoryFiles(data)).toEqual([]);
  });
});
