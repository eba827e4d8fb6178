/** From the eyes to the nearest point of the target. */
export const BLOCK_REACH = 4.5;
export const ENTITY_REACH = 3;
