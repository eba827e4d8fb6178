import type { Position } from '../domain/position.js';

/** Each list keeps this many of its latest entries. */
export const RECORD_LIMIT = 10_000;

interface Entries {
  /** `built`: part of one of the world's structures, or placed by another player. */
  broken: { player: string; block: string; position: Position; built: boolean; placedBy: string | null };
  placed: { player: string; block: string; position: Position };
  /** `attacker` and `victim` are a player's name or an entity's type. `cause` is vanilla's damage type. */
  hurt: {
    attacker: string | null;
    victim: string;
    victimType: string;
    named: boolean;
    tamed: boolean;
    cause: string;
    amount: number;
    killed: boolean;
  };
  /** Out of a chest, barrel or oven. `built` is as for `broken`. */
  taken: {
    player: string;
    container: string;
    position: Position;
    item: string;
    count: number;
    built: boolean;
  };
  /** Of items that a player tossed. */
  pickUps: { player: string; tossedBy: string; item: string; count: number };
  /** `built` of the `blocks` that it destroyed were part of a structure, or placed by a player. */
  explosions: { position: Position; blocks: number; built: number };
  refused: { player: string; action: string; reason: string };
}

type Lists = { [Kind in keyof Entries]: (Entries[Kind] & { tick: number })[] };

/** What really happened, oldest first, to judge bots and detectors against. No bot can see it. */
export type ServerRecord = { readonly [Kind in keyof Lists]: Readonly<Lists[Kind]> };

export class Recorder {
  readonly lists: Lists = {
    broken: [],
    placed: [],
    hurt: [],
    taken: [],
    pickUps: [],
    explosions: [],
    refused: [],
  };

  constructor(private readonly now: () => number) {}

  add<Kind extends keyof Entries>(kind: Kind, entry: Entries[Kind]): void {
    const list = this.lists[kind];
    if (list.push({ ...entry, tick: this.now() }) > RECORD_LIMIT) list.shift();
  }
}
