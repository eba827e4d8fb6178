import { z } from 'zod';
import { DAY_TICKS, DIFFICULTIES } from '../../rules/daylight.js';
import { MONSTERS } from '../entities/species.js';
import { MAX_Y, MIN_Y } from './column.js';
import { animalSchema, blockSchema, colourSchema, itemsSchema, nameSchema, slotsFor } from './names.js';
import { TREE_KINDS } from './tree.js';
import { GAME_MODES } from './world.js';

export const SCENARIO_LIMITS = {
  fileBytes: 1_000_000,
  chunksAcross: 64,
  blocks: 2_000_000,
  animals: 1000,
  sites: 100,
} as const;

/** `[x, y, z]`, or `[x, z]` for the first free block above the ground. */
const pointSchema = z.array(z.number().min(-30_000_000).max(30_000_000)).min(2).max(3);
export type Point = z.output<typeof pointSchema>;

/** `[least, most]`, or one number for both. */
function rangeSchema(bound: z.ZodNumber): z.ZodType<[number, number], number | readonly number[]> {
  return z
    .union([bound, z.tuple([bound, bound])])
    .transform((range): [number, number] => (typeof range === 'number' ? [range, range] : range))
    .refine(([least, most]) => least <= most, 'the smaller number goes first');
}

const at = pointSchema.default([0, 0]);
const scatter = {
  at,
  count: z.int().min(0).max(1000).default(1),
  radius: z.number().min(0).max(512).optional(),
};
const natural = z.boolean().default(false);

const CONTAINER_SLOTS = { chest: 27, barrel: 27, furnace: 1, smoker: 1, blast_furnace: 1 } as const;

const featuresSchema = z
  .strictObject({
    ponds: z
      .array(
        z.strictObject({
          at,
          radius: z.int().min(1).max(32).default(3),
          cane: z.int().min(0).max(200).default(0),
        }),
      )
      .max(100),
    rocks: z
      .array(
        z.strictObject({
          at,
          radius: z.int().min(1).max(16).default(3),
          block: blockSchema.prefault('stone'),
        }),
      )
      .max(100),
    fills: z.array(
      z.strictObject({
        from: pointSchema,
        to: pointSchema,
        block: blockSchema,
        wallsOnly: z.boolean().default(false),
        natural,
      }),
    ),
    blocks: z.array(z.strictObject({ at: pointSchema, block: blockSchema, natural })),
    containers: z.array(
      z
        .strictObject({
          at: pointSchema,
          block: nameSchema('container', ['chest', 'barrel', 'furnace', 'smoker', 'blast_furnace']).default(
            'chest',
          ),
          items: itemsSchema(CONTAINER_SLOTS.chest).default({}),
        })
        .refine(({ block, items }) => slotsFor(items) <= CONTAINER_SLOTS[block], {
          error: 'an oven holds one stack of fuel',
          when: ({ issues }) => issues.length === 0,
        }),
    ),
    trees: z.array(z.strictObject({ kind: nameSchema('tree', TREE_KINDS).default('oak'), ...scatter })),
    animals: z.array(
      z.strictObject({
        type: animalSchema,
        ...scatter,
        colour: colourSchema.optional(),
        customName: z.string().max(50).optional(),
        tamed: z.boolean().optional(),
      }),
    ),
    monsters: z.array(
      z.strictObject({
        type: nameSchema('monster', MONSTERS),
        ...scatter,
        customName: z.string().max(50).optional(),
      }),
    ),
    allow: z.array(z.strictObject({ at, radius: z.number().positive() })),
  })
  .partial();
export type Features = z.output<typeof featuresSchema>;

const distance = rangeSchema(z.number().min(0).max(2000));
const bearing = rangeSchema(z.number().min(-360).max(360));

const siteSchema = featuresSchema
  .extend({ distance, bearing, radius: z.int().min(0).max(64), level: z.boolean() })
  .partial();
export type Site = z.output<typeof siteSchema>;

const terrainSchema = z
  .strictObject({
    kind: nameSchema('terrain', ['flat', 'hills', 'saved']).default('flat'),
    /** In chunks. */
    size: z.int().min(1).max(SCENARIO_LIMITS.chunksAcross).default(4),
    folder: z.string().optional(),
  })
  .refine(({ kind, folder }) => (kind === 'saved') === (folder !== undefined), {
    error: 'a folder goes with kind "saved", and with no other kind',
    when: ({ issues }) => issues.length === 0,
  });

const riverSchema = z.strictObject({
  distance: distance.prefault([24, 34]),
  bearing: bearing.prefault([0, 360]),
  width: z.int().min(2).max(32).default(6),
  canePatches: z.int().min(0).max(32).default(0),
  canePerPatch: z.int().min(1).max(32).default(6),
});
export type RiverPlan = z.output<typeof riverSchema>;

const oreSchema = z.strictObject({
  block: blockSchema,
  veins: z.int().min(0).max(64),
  size: z.int().min(1).max(256),
  y: rangeSchema(z.int().min(MIN_Y).max(MAX_Y)),
  peak: z.int().min(MIN_Y).max(MAX_Y).optional(),
});
export type Ore = z.output<typeof oreSchema>;

const plantSchema = z.strictObject({ block: blockSchema, share: z.number().min(0).max(1) });

/** Keys at the top and in a site have no defaults here, so that a file overrides only what it names. */
export const scenarioSchema = featuresSchema
  .extend({
    name: z.string().min(1).max(100),
    terrain: terrainSchema,
    river: riverSchema.nullable(),
    ores: z.array(oreSchema).max(32),
    plants: z.array(plantSchema).max(64),
    spawn: pointSchema,
    viewDistance: z.int().min(2).max(16),
    difficulty: nameSchema('difficulty', DIFFICULTIES),
    time: z.int().min(0).max(DAY_TICKS),
    spawnMonsters: z.boolean(),
    spawnProtection: z.int().min(0).max(256),
    gameMode: nameSchema('game mode', GAME_MODES),
    drops: z.boolean(),
    antiXray: nameSchema('anti-xray mode', ['off', 'hide', 'fake']),
    layout: z.int(),
    sites: z
      .record(z.string(), siteSchema.nullable())
      .refine(
        (sites) => Object.keys(sites).length <= SCENARIO_LIMITS.sites,
        `at most ${SCENARIO_LIMITS.sites} sites are allowed`,
      ),
    inventories: z.record(z.string(), itemsSchema(36)),
  })
  .partial();

/** As it is written. */
export type ScenarioInput = z.input<typeof scenarioSchema>;
export type Scenario = z.output<typeof scenarioSchema>;
