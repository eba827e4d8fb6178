# The field, with somebody's cows nearer than the wild ones.
extends: field.yaml
sites:
  poppies: null
  pen:
    distance: [8, 12]
    fills: [{ from: [-3, 0, -3], to: [3, 0, 3], block: oak_fence, wallsOnly: true }]
    animals: [{ type: cow, count: 4, radius: 1 }]
