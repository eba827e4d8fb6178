import type { SectionGeometry } from 'prismarine-viewer/viewer/lib/models.js';
import type { Position } from '../../../domain/position.js';
import { SECTION_SIZE, sectionKey, type ViewFrame } from '../../../domain/view-feed.js';
import { Terrain } from './terrain.js';

/** To this worker. */
export interface MesherRequest {
  readonly frames: readonly ViewFrame[];
  readonly modelsUrl: string;
}

/** From this worker. A section without geometry is gone. */
export type MesherReply =
  | { readonly type: 'reset' }
  | { readonly type: 'section'; readonly key: string; readonly geometry: SectionGeometry | null };

const terrain = new Terrain();
const inbox: MesherRequest[] = [];
const changed = new Map<string, Position>();
/** Sections whose neighbour changed. They wait for `changed`, as another neighbour may yet arrive. */
const bordering = new Map<string, Position>();
let working = false;

addEventListener('message', ({ data }: MessageEvent<MesherRequest>) => {
  inbox.push(data);
  if (!working) work().catch(reportError);
});

async function work(): Promise<void> {
  working = true;
  try {
    while (inbox.length + changed.size + bordering.size > 0) {
      for (const request of inbox.splice(0)) await take(request);
      const pause = performance.now() + 30;
      while (performance.now() < pause && meshNext());
      await new Promise((resolve) => setTimeout(resolve));
    }
  } finally {
    working = false;
  }
}

async function take({ frames, modelsUrl }: MesherRequest): Promise<void> {
  const strangers = terrain.strangers(frames.filter((frame) => frame.type === 'section'));
  if (strangers.length > 0) {
    const query = new URLSearchParams(strangers.map((name) => ['block', name]));
    terrain.learn(await (await fetch(`${modelsUrl}?${query.toString()}`)).json());
  }
  for (const frame of frames) {
    if (frame.type === 'entities') continue;
    if (frame.type === 'reset') {
      terrain.clear();
      reply({ type: 'reset' });
      continue;
    }
    changed.set(sectionKey(frame.at), frame.at);
    if (frame.type === 'forget') {
      terrain.forget(frame.at);
      continue;
    }
    terrain.put(frame);
    for (const axis of ['x', 'y', 'z'] as const) {
      for (const step of [-SECTION_SIZE, SECTION_SIZE]) {
        const at = { ...frame.at, [axis]: frame.at[axis] + step };
        if (terrain.has(at)) bordering.set(sectionKey(at), at);
      }
    }
  }
}

function meshNext(): boolean {
  const [next] = changed.size > 0 ? changed : bordering;
  if (!next) return false;
  const [key, at] = next;
  changed.delete(key);
  bordering.delete(key);
  reply({ type: 'section', key, geometry: terrain.mesh(at) });
  return true;
}

function reply(message: MesherReply): void {
  postMessage(message);
}
