import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { areaSchema, type Area, type GuardPolicy } from '../domain/conduct.js';
import { positionSchema, type Position } from '../domain/position.js';
import { PROTECTED_AREAS, section, type OwnerStore } from './section.js';

const ALLOWED_AREAS = section('allowed-areas', z.array(areaSchema), []);
const HOME = section('home', positionSchema.nullable(), null);

export function homeOf(store: OwnerStore): Position | null {
  return store.get(HOME);
}

/** Something that an owner has marked in chat. */
export type Marked = { kind: 'protected' | 'allowed'; area: Area } | { kind: 'home'; at: Position };

/** The areas and the home that owners have marked in chat, on top of those in the settings. */
export class Areas {
  constructor(
    private readonly store: OwnerStore,
    readonly fixed: GuardPolicy,
    private readonly onChange: (policy: GuardPolicy) => void,
  ) {}

  get policy(): GuardPolicy {
    const { fixed, store } = this;
    return {
      ...fixed,
      protect: [...fixed.protect, ...store.get(PROTECTED_AREAS)],
      allow: [...fixed.allow, ...store.get(ALLOWED_AREAS)],
      home: store.get(HOME) ?? undefined,
    };
  }

  list(): Marked[] {
    const home = this.store.get(HOME);
    return [
      ...this.store.get(PROTECTED_AREAS).map((area) => ({ kind: 'protected' as const, area })),
      ...this.store.get(ALLOWED_AREAS).map((area) => ({ kind: 'allowed' as const, area })),
      ...(home ? [{ kind: 'home' as const, at: home }] : []),
    ];
  }

  /** Gives its number in the list, from 1. */
  add(marked: Marked): number {
    this.change(marked, true);
    return this.list().findIndex((each) => isDeepStrictEqual(each, marked)) + 1;
  }

  forget(marked: Marked): void {
    this.change(marked, false);
  }

  private change(marked: Marked, kept: boolean): void {
    if (marked.kind === 'home') this.store.update(HOME, () => (kept ? marked.at : null));
    else
      this.store.update(marked.kind === 'allowed' ? ALLOWED_AREAS : PROTECTED_AREAS, (areas) => [
        ...areas.filter((area) => !isDeepStrictEqual(area, marked.area)),
        ...(kept ? [marked.area] : []),
      ]);
    this.onChange(this.policy);
  }
}
