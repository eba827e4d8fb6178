# One of everything that the guard must tell apart, on flat ground.
terrain: { kind: flat, size: 6 }
viewDistance: 6
spawn: [0, 0]
sites:
  estate:
    distance: 0
    ponds: [{ at: [-20, -20], radius: 2, cane: 4 }]
    rocks: [{ at: [-20, 20], radius: 3 }]
    trees:
      - { kind: oak, at: [0, 12] }
      - { kind: oak, at: [0, -12] }
      - { kind: birch, at: [25, 2] }
    fills:
      # A cabin of logs alone, under the birch's leaves, with a dirt floor
      - { from: [19, 0, 0], to: [23, 3, 4], block: oak_log }
      - { from: [20, 0, 1], to: [22, 2, 3], block: air }
      # A hut of plain stone, with a door
      - { from: [10, 0, 20], to: [14, 3, 24], block: stone }
      - { from: [11, 0, 21], to: [13, 2, 23], block: air }
      # A pen, and a pit that nobody built
      - { from: [10, 0, -20], to: [16, 0, -14], block: oak_fence, wallsOnly: true }
      - { from: [-12, -2, 8], to: [-10, -1, 10], block: air, natural: true }
      - { from: [-12, -1, -2], to: [-10, -1, 0], block: farmland }
      - { from: [-12, 0, -2], to: [-10, 0, 0], block: 'wheat[age=7]' }
    blocks:
      - { at: [12, 0, 20], block: 'oak_door[half=lower]' }
      - { at: [12, 1, 20], block: 'oak_door[half=upper]' }
      - { at: [3, 0, 0], block: bookshelf }
      - { at: [3, 0, 2], block: crafting_table }
      - { at: [8, 0, 8], block: oak_log }
      - { at: [8, 1, 8], block: 'oak_leaves[persistent=true]' }
    containers:
      - { at: [3, 0, -2], items: { diamond: 3 } }
    animals:
      - { type: cow, at: [13, -17] }
      - { type: chicken, at: [12, -16] }
      - { type: pig, at: [-5, -25] }
      - { type: sheep, at: [-11, -2, 9] }
      - { type: rabbit, at: [-25, 0], customName: Toast }
      - { type: wolf, at: [-25, 5], tamed: true }
      - { type: villager, at: [12, 0, 22] }
