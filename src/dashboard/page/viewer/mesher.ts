import type { SectionGeometry } from 'prismarine-viewer/viewer/lib/models.js';
import { distance, type Position } from '../../../domain/position.js';
import { SECTION_SIZE, sectionKey, type ViewFrame } from '../../../domain/view-feed.js';
import { Terrain } from './terrain.js';

/** To this worker. */
export interface MesherRequest {
  readonly frames: readonly ViewFrame[];
  readonly modelsUrl: string;
  readonly watcher: Watcher | undefined;
}

export interface Watcher {
  /** The block that the bot's feet are in. */
  readonly feet: Position;
  /** Seen from outside, a bot underground has the rock above it taken off. */
  readonly fromOutside: boolean;
}

export interface Depth {
  readonly underground: boolean;
  /** The height of the highest blocks that are drawn. */
  readonly cut: number;
}

/** From this worker. A section without geometry is gone. */
export type MesherReply =
  | { readonly type: 'reset' }
  | ({ readonly type: 'depth' } & Depth)
  | { readonly type: 'section'; readonly key: string; readonly geometry: SectionGeometry | null };

const terrain = new Terrain();
const inbox: MesherRequest[] = [];
const changed = new Map<string, Position>();
/** Sections whose neighbour changed. They wait for `changed`, as another neighbour may yet arrive. */
const bordering = new Map<string, Position>();
let depth: Depth = { underground: false, cut: Infinity };
let working = false;

addEventListener('message', ({ data }: MessageEvent<MesherRequest>) => {
  inbox.push(data);
  if (!working) work().catch(reportError);
});

async function work(): Promise<void> {
  working = true;
  try {
    while (inbox.length + changed.size + bordering.size > 0) {
      const requests = inbox.splice(0);
      for (const request of requests) await take(request);
      const watcher = requests.at(-1)?.watcher;
      if (watcher) sound(watcher);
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

/** Moves the cut with the bot, and has the sections that it leaves or enters meshed again, nearest first. */
function sound({ feet, fromOutside }: Watcher): void {
  const underground = terrain.isUnderground(feet);
  const cut = underground && fromOutside ? feet.y : Infinity;
  if (underground === depth.underground && cut === depth.cut) return;
  const levels = [cut, depth.cut].filter(Number.isFinite).flatMap((y) => terrain.level(y));
  const corner = { x: feet.x - SECTION_SIZE / 2, y: feet.y - SECTION_SIZE / 2, z: feet.z - SECTION_SIZE / 2 };
  const queue = [...levels, ...changed.values()].toSorted(
    (a, b) => distance(a, corner) - distance(b, corner),
  );
  changed.clear();
  for (const at of queue) changed.set(sectionKey(at), at);
  depth = { underground, cut };
  reply({ type: 'depth', ...depth });
}

function meshNext(): boolean {
  const [next] = changed.size > 0 ? changed : bordering;
  if (!next) return false;
  const [key, at] = next;
  changed.delete(key);
  bordering.delete(key);
  reply({ type: 'section', key, geometry: terrain.mesh(at, depth.cut) });
  return true;
}

function reply(message: MesherReply): void {
  postMessage(message);
}
