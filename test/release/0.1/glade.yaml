extends: flat
name: glade
terrain: { kind: flat, size: 6 }
river: { distance: 38, bearing: 180, width: 3, canePatches: 1, canePerPatch: 2 }
ores:
  - { block: iron_ore, veins: 2, size: 4, y: [30, 50], peak: 40 }
plants: [{ block: short_grass, share: 0.02 }]
spawn: [0, 0]
viewDistance: 2
difficulty: peaceful
spawnProtection: 0
layout: 0
inventories:
  Alice: { bowl: 1, paper: 2 }
trees:
  - { kind: oak, at: [9, 0] }
  - { kind: oak, at: [-9, 2] }
  - { kind: birch, at: [2, 10] }
animals:
  - { type: mooshroom, at: [4, -6] }
  - { type: sheep, at: [-5, -6], colour: brown, customName: Dolly }
  - { type: wolf, at: [-7, -8], tamed: true }
rocks: [{ at: [0, -14], radius: 2, block: stone }]
blocks: [{ at: [6, 64, 6], block: 'oak_log[axis=x]', natural: false }]
sites:
  farm:
    distance: [20, 22]
    bearing: 0
    radius: 5
    level: true
    ponds: [{ at: [-3, 0], radius: 1, cane: 2 }]
    fills:
      - { from: [1, -1, -1], to: [3, -1, 1], block: 'farmland[moisture=7]' }
      - { from: [1, 0, -1], to: [3, 0, 1], block: 'wheat[age=7]', wallsOnly: false }
    containers: [{ at: [2, 3], block: chest, items: { coal: 16 } }]
    allow: [{ radius: 5 }]
