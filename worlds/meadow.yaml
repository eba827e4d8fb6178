# Gentle hills with a river, woods, herds and a village, all moved about by the seed.
terrain: { kind: hills, size: 14 }
viewDistance: 6
difficulty: peaceful

river: { distance: [24, 36], width: 6, canePatches: 7, canePerPatch: 7 }

ores:
  - { block: gravel, veins: 3, size: 100, y: [-60, 60] }
  - { block: coal_ore, veins: 9, size: 12, y: [0, 70], peak: 55 }
  - { block: copper_ore, veins: 12, size: 8, y: [-16, 70], peak: 48 }
  - { block: iron_ore, veins: 9, size: 6, y: [-24, 56], peak: 16 }
  - { block: iron_ore, veins: 9, size: 3, y: [-63, 70] }
  - { block: gold_ore, veins: 4, size: 6, y: [-63, 32], peak: -16 }
  - { block: lapis_ore, veins: 5, size: 5, y: [-63, 60], peak: 0 }
  - { block: redstone_ore, veins: 7, size: 5, y: [-63, 15], peak: -63 }
  - { block: diamond_ore, veins: 5, size: 4, y: [-63, 16], peak: -63 }

plants:
  - { block: short_grass, share: 0.06 }
  - { block: dandelion, share: 0.003 }
  - { block: poppy, share: 0.003 }
  - { block: cornflower, share: 0.001 }
  - { block: oxeye_daisy, share: 0.001 }

sites:
  oaks:
    distance: [32, 44]
    radius: 15
    trees: [{ kind: oak, count: 30 }]
  birches:
    distance: [30, 55]
    radius: 8
    trees: [{ kind: birch, count: 8 }]
  spruces:
    distance: [35, 60]
    radius: 8
    trees: [{ kind: spruce, count: 8 }]
  old oaks:
    distance: [60, 85]
    radius: 20
    trees: [{ kind: oak, count: 50 }, { kind: birch, count: 5 }]
  far oaks:
    distance: [65, 90]
    radius: 18
    trees: [{ kind: oak, count: 40 }]

  cows:
    distance: [24, 40]
    radius: 6
    animals: [{ type: cow, count: 10 }]
  more cows:
    distance: [35, 55]
    radius: 6
    animals: [{ type: cow, count: 10 }]
  sheep:
    distance: [22, 45]
    radius: 5
    animals:
      - { type: sheep, count: 8, colour: white }
      - { type: sheep, count: 1, colour: black, radius: 5 }
      - { type: sheep, count: 1, colour: gray, radius: 5 }
  chickens:
    distance: [22, 50]
    animals: [{ type: chicken, count: 6 }]
  pigs:
    distance: [22, 50]
    animals: [{ type: pig, count: 6 }]

  outcrop:
    distance: [22, 36]
    rocks: [{ radius: 4 }]
  second outcrop:
    distance: [30, 55]
    rocks: [{ radius: 4 }]
  third outcrop:
    distance: [40, 70]
    rocks: [{ radius: 3 }]

  village:
    distance: [40, 55]
    radius: 13
    level: true
    fills:
      # The paths
      - { from: [-5, -1, 0], to: [5, -1, 1], block: dirt_path }
      - { from: [0, -1, -2], to: [0, -1, 11], block: dirt_path }
      # The library
      - { from: [-4, -1, -9], to: [4, 0, -3], block: cobblestone }
      - { from: [-4, 1, -9], to: [4, 3, -3], block: oak_planks }
      - { from: [-3, 0, -8], to: [3, 2, -4], block: air }
      - { from: [-3, 4, -8], to: [3, 4, -4], block: oak_planks }
      - { from: [-3, 0, -8], to: [3, 1, -8], block: bookshelf }
      # The west house
      - { from: [-10, -1, -1], to: [-6, 0, 3], block: cobblestone }
      - { from: [-10, 1, -1], to: [-6, 3, 3], block: oak_planks }
      - { from: [-9, 0, 0], to: [-7, 2, 2], block: air }
      # The east house
      - { from: [6, -1, -1], to: [10, 2, 3], block: cobblestone }
      - { from: [6, 3, -1], to: [10, 3, 3], block: oak_planks }
      - { from: [7, 0, 0], to: [9, 2, 2], block: air }
    blocks:
      - { at: [0, 0, -3], block: 'oak_door[facing=north,half=lower]' }
      - { at: [0, 1, -3], block: 'oak_door[facing=north,half=upper]' }
      - { at: [-2, 1, -3], block: glass_pane }
      - { at: [2, 1, -3], block: glass_pane }
      - { at: [3, 0, -5], block: 'lectern[facing=west]' }
      - { at: [-6, 0, 1], block: 'oak_door[facing=west,half=lower]' }
      - { at: [-6, 1, 1], block: 'oak_door[facing=west,half=upper]' }
      - { at: [-8, 1, 3], block: glass_pane }
      - { at: [6, 0, 1], block: 'oak_door[facing=east,half=lower]' }
      - { at: [6, 1, 1], block: 'oak_door[facing=east,half=upper]' }
      - { at: [8, 1, 3], block: glass_pane }
    animals: [{ type: villager, at: [-2, 0, -6] }]
