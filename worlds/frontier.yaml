# The cows and the cane lie beyond sight of the spawn, so the crew must explore or remember.
terrain: { kind: hills, size: 18 }
viewDistance: 4
plants:
  - { block: short_grass, share: 0.06 }
sites:
  oaks:
    distance: [22, 30]
    radius: 12
    trees: [{ kind: oak, count: 18 }]
  # These two lie outside even the corners of the square of chunks that is sent at the spawn.
  cows:
    distance: [120, 126]
    radius: 7
    animals: [{ type: cow, count: 16 }]
  pond:
    distance: [120, 126]
    radius: 7
    level: true
    ponds: [{ radius: 4, cane: 20 }]
