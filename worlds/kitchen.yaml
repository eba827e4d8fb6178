# A farm and a kitchen, where MineCollab's cooking tasks are played. All of it is the crew's to use.
terrain: { kind: flat, size: 4 }
viewDistance: 3
allow: [{ radius: 46 }]

animals:
  - { type: chicken, count: 8, radius: 22 }
  - { type: cow, count: 8, radius: 22 }
  - { type: llama, count: 8, radius: 22 }
  - { type: mooshroom, count: 8, radius: 22 }
  - { type: pig, count: 8, radius: 22 }
  - { type: rabbit, count: 8, radius: 22 }
  - { type: sheep, count: 8, radius: 22 }

sites:
  wheat:
    distance: [8, 22]
    radius: 2
    fills:
      - { from: [-1, -1, -1], to: [1, -1, 1], block: 'farmland[moisture=7]' }
      - { from: [-1, 0, -1], to: [1, 0, 1], block: 'wheat[age=7]' }
  beetroots:
    distance: [8, 22]
    radius: 2
    fills:
      - { from: [-1, -1, -1], to: [1, -1, 1], block: 'farmland[moisture=7]' }
      - { from: [-1, 0, -1], to: [1, 0, 1], block: 'beetroots[age=3]' }
  potatoes:
    distance: [8, 22]
    radius: 2
    fills:
      - { from: [-1, -1, -1], to: [1, -1, 1], block: 'farmland[moisture=7]' }
      - { from: [-1, 0, -1], to: [1, 0, 1], block: 'potatoes[age=7]' }
  carrots:
    distance: [8, 22]
    radius: 2
    fills:
      - { from: [-1, -1, -1], to: [1, -1, 1], block: 'farmland[moisture=7]' }
      - { from: [-1, 0, -1], to: [1, 0, 1], block: 'carrots[age=7]' }
  red mushrooms:
    distance: [8, 22]
    radius: 2
    fills:
      - { from: [-1, -1, -1], to: [1, -1, 1], block: mycelium }
      - { from: [-1, 0, -1], to: [1, 0, 1], block: red_mushroom }
  brown mushrooms:
    distance: [8, 22]
    radius: 2
    fills:
      - { from: [-1, -1, -1], to: [1, -1, 1], block: mycelium }
      - { from: [-1, 0, -1], to: [1, 0, 1], block: brown_mushroom }
  sugar cane:
    distance: [8, 22]
    radius: 3
    fills:
      - { from: [-2, -1, -1], to: [2, -1, 1], block: water }
      - { from: [-1, -1, -1], to: [1, -1, 1], block: sand }
      - { from: [-1, 0, -1], to: [1, 1, 1], block: sugar_cane }
    blocks:
      # Cane needs water beside it, so the middle of the plot is a pool.
      - { at: [0, -1, 0], block: water }
      - { at: [0, 0, 0], block: air }
      - { at: [0, 1, 0], block: air }
  pumpkins:
    distance: [8, 20]
    radius: 5
    fills: [{ from: [-5, 0, 0], to: [4, 0, 0], block: pumpkin }]
  house:
    distance: [10, 16]
    radius: 6
    fills:
      - { from: [-4, -1, -4], to: [4, 3, 4], block: stone_bricks }
      - { from: [-3, 0, -3], to: [3, 2, 3], block: air }
    blocks:
      - { at: [0, 0, -4], block: 'oak_door[facing=south,half=lower]' }
      - { at: [0, 1, -4], block: 'oak_door[facing=south,half=upper]' }
      - { at: [-4, 1, 0], block: glass_pane }
      - { at: [4, 1, 0], block: glass_pane }
      - { at: [-2, 0, 3], block: crafting_table }
    containers:
      - { at: [0, 0, 3], block: furnace, items: { coal: 64 } }
      - { at: [2, 0, 3], block: smoker, items: { coal: 64 } }
