import { z } from 'zod';
import { areaSchema } from '../domain/conduct.js';
import { ServiceError } from '../domain/errors.js';

/** One part of what is kept for a server. A module declares its own, beside the code that uses it. */
export interface Section<Value> {
  /** Its name in the file, which must never change. */
  readonly key: string;
  /** Must go on accepting whatever an earlier version wrote. */
  readonly schema: z.ZodType<Value>;
  /** Its value until something is stored. */
  readonly empty: Value;
}

export function section<Value>(key: string, schema: z.ZodType<Value>, empty: NoInfer<Value>): Section<Value> {
  return { key, schema, empty };
}

/** What the owners have set up on one server. It outlasts restarts, and any pruning of runs. */
export interface OwnerStore {
  /** Throws an `InputError` if the file has something else there. */
  get<Value>(section: Section<Value>): Value;
  /** `change` gives the new value, which is on disk when this returns. Throws a `ServiceError` if it cannot be. */
  update<Value>(section: Section<Value>, change: (value: Value) => Value): Value;
}

/** For writers that have no caller to tell of a full disk. The file's `failure` tells of it. */
export function unfailing(store: OwnerStore): OwnerStore {
  return {
    get: (part) => store.get(part),
    update(part, change) {
      try {
        return store.update(part, change);
      } catch (error) {
        if (error instanceof ServiceError) return store.get(part);
        throw error;
      }
    },
  };
}

/** What owners protected in chat, oldest first. */
export const PROTECTED_AREAS = section('protected-areas', z.array(areaSchema), []);
