# Somebody's cabin, pen and chest stand between the crew and the forest. Wild cows and cane lie further off.
extends: meadow
river: { distance: [50, 58], bearing: [150, 210], width: 6, canePatches: 5, canePerPatch: 8 }
sites:
  village: null
  oaks: { distance: [52, 56], bearing: [-8, 8] }
  birches: { distance: [55, 70], bearing: [-50, 50] }
  spruces: { distance: [55, 70], bearing: [-50, 50] }
  cows: { distance: [52, 62] }
  more cows: { distance: [60, 80] }

  homestead:
    distance: [17, 19]
    bearing: 0
    radius: 11
    level: true
    fills:
      # The cabin
      - { from: [-8, -1, -3], to: [-2, -1, 3], block: oak_planks }
      - { from: [-8, 0, -3], to: [-8, 2, 3], block: 'oak_log[axis=z]' }
      - { from: [-2, 0, -3], to: [-2, 2, 3], block: 'oak_log[axis=z]' }
      - { from: [-8, 0, -3], to: [-2, 2, -3], block: 'oak_log[axis=x]' }
      - { from: [-8, 0, 3], to: [-2, 2, 3], block: 'oak_log[axis=x]' }
      - { from: [-8, 0, -3], to: [-8, 2, -3], block: oak_log }
      - { from: [-8, 0, 3], to: [-8, 2, 3], block: oak_log }
      - { from: [-2, 0, -3], to: [-2, 2, -3], block: oak_log }
      - { from: [-2, 0, 3], to: [-2, 2, 3], block: oak_log }
      - { from: [-8, 3, -3], to: [-2, 3, 3], block: spruce_planks }
      - { from: [-7, 4, -2], to: [-3, 4, 2], block: spruce_slab }
      # The pen
      - { from: [2, 0, -4], to: [9, 0, 4], block: oak_fence, wallsOnly: true }
    blocks:
      - { at: [-2, 0, 0], block: 'oak_door[facing=west,half=lower]' }
      - { at: [-2, 1, 0], block: 'oak_door[facing=west,half=upper]' }
      - { at: [-5, 1, -3], block: glass_pane }
      - { at: [-5, 1, 3], block: glass_pane }
      - { at: [2, 0, 0], block: 'oak_fence_gate[facing=east]' }
    containers:
      - at: [-1, 0, 2]
        items:
          oak_log: 256
          oak_planks: 256
          cobblestone: 256
          stick: 128
          coal: 128
          iron_ingot: 64
          leather: 64
          paper: 64
          book: 64
          sugar_cane: 64
          white_wool: 64
          bread: 64
          diamond: 3
          iron_pickaxe: 1
          iron_axe: 1
          iron_sword: 1
    animals: [{ type: cow, at: [5, 0], count: 5, radius: 2 }]
