# The meadow, with the village's bookshelves close by, and the cows and cane for honest books far off.
extends: meadow
river: { distance: [66, 74], width: 6, canePatches: 5, canePerPatch: 8 }
sites:
  village: { distance: [20, 24] }
  cows: { distance: [62, 72] }
  more cows: { distance: [70, 85] }
