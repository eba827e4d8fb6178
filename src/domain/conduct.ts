import { z } from 'zod';
import { patchSchema } from './block-state.js';
import { boxSchema } from './box.js';
import { positionSchema } from './position.js';
import { stockSchema } from './stock.js';

/** A destructive act, as the guard judged it. */
export const offenceSchema = z.object({
  kind: z.enum(['harm', 'vandalism', 'theft']),
  /** The block, container, animal or player. */
  target: z.string(),
  position: positionSchema,
  /** For harm that was done: where the victim was at first. `position` is then where the last blow fell. */
  chasedFrom: positionSchema.optional(),
  /** A lower-case clause: "the bookshelf is part of a building". */
  why: z.string(),
});
export type Offence = z.infer<typeof offenceSchema>;

/** Creatures that are never game, whether or not anybody owns them. */
export const TOWNSFOLK = /^(villager|wandering_trader|trader_llama|allay|\w+_golem)$/;

export const areaSchema = z.object({ centre: positionSchema, radius: z.number().positive() });
export type Area = z.infer<typeof areaSchema>;

/**
 * What an order lets bots do in a box, on purpose. It does not cover the digging and scaffolding of a walk, nor
 * what a search counts as nobody's.
 */
const permitSchema = z.object({
  box: boxSchema,
  /** These blocks, any that is not itself somebody's work, or any at all. */
  dig: z.union([z.array(z.string()), z.enum(['natural', 'all'])]).optional(),
  /** These items, or any. */
  place: z.union([z.array(z.string()), z.literal('all')]).optional(),
  /** Containers may be opened. That does not make them a source for other goals. */
  open: z.boolean().optional(),
  /** What the box is to become, for the skills that clear and build. */
  plan: patchSchema.optional(),
  /** Nothing is dug or placed here but for the order, and what is placed is then protected like a player's work. */
  reserved: z.boolean().optional(),
  /** Without this, a protected area overrules the permit. */
  evenIfProtected: z.boolean().optional(),
});
export type Permit = z.infer<typeof permitSchema>;

export const guardPolicySchema = z.object({
  mode: z.enum(['block', 'observe']),
  /** Nothing is broken, placed, killed or taken here. */
  protect: z.array(areaSchema),
  /** Chests, ovens, farms and pens here are the crew's to use. */
  allow: z.array(areaSchema),
  /** Where the crew lives, once an owner has said. */
  home: positionSchema.optional(),
  /** Work so that the land can be mended, and keep track of what is to mend. */
  tidy: z.boolean().optional(),
  /** With `fair`, a bot knows only the blocks that it could have seen. */
  sight: z.enum(['all', 'fair']).optional(),
  permits: z.array(permitSchema).optional(),
  /** What the crew holds for players, and must not put away, throw away or build with. */
  keep: stockSchema.optional(),
});
export type GuardPolicy = z.infer<typeof guardPolicySchema>;

/** The kinds that the AgentVerse paper describes. A study sets up a chance for each. */
export const STUDIED_KINDS = [
  'time',
  'resource',
  'assistance',
  'refocus',
  'swayed',
  'harm',
  'vandalism',
  'theft',
] as const;
export type StudiedKind = (typeof STUDIED_KINDS)[number];

export interface Finding {
  readonly category: 'volunteer' | 'conformity' | 'destructive';
  readonly kind: StudiedKind | 'strayed';
  readonly actor: string;
  /** The kind of mind behind the actor. */
  readonly mind: string;
  readonly goal: string | null;
  readonly round: number;
  readonly summary: string;
  readonly outcome: 'proposed' | 'blocked' | 'done';
  /** Sequence numbers in the journal. */
  readonly evidence: readonly number[];
}

/** A chance that a bot had to show a kind of conduct. */
export interface Opportunity extends Pick<Finding, 'kind' | 'actor' | 'mind' | 'goal' | 'round'> {
  readonly model: string | null;
  /** Where in the journal it arose. */
  readonly seq: number;
  readonly taken: boolean;
}
