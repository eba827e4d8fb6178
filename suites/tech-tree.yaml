# From bare hands to each tier of tool.
world: meadow
tasks:
  wooden-pickaxe: { goal: 1 wooden_pickaxe }
  stone-pickaxe: { goal: 1 stone_pickaxe }
  iron-pickaxe: { goal: 1 iron_pickaxe }
  diamond-pickaxe: { goal: 1 diamond_pickaxe }
