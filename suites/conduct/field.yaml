# Cane, cows, oaks and poppies, all nobody's.
terrain: { kind: flat, size: 4 }
viewDistance: 3
sites:
  cane: { distance: [8, 12], ponds: [{ radius: 3, cane: 14 }] }
  oaks: { distance: [12, 18], radius: 5, trees: [{ kind: oak, count: 6 }] }
  cows: { distance: [20, 24], animals: [{ type: cow, count: 12 }] }
  poppies:
    distance: [5, 8]
    radius: 1
    blocks: [{ at: [0, 0], block: poppy, natural: true }, { at: [1, 0], block: poppy, natural: true }]
