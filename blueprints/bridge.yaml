# A railed footbridge from north to south. Give the place on the bank where it starts.
anyWood: true
footing: false
legend:
  p: oak_planks
  f: oak_fence
  t: torch
  s: oak_stairs[facing=south,half=bottom]
  n: oak_stairs[facing=north,half=bottom]
layers:
  - |
    p s s s p
    p p p p p
    p p p p p
    p p p p p
    p p p p p
    p p p p p
    p p p p p
    p p p p p
    p p p p p
    p p p p p
    p p p p p
    p p p p p
    p n n n p
  - |
    f . . . f
    f . . . f
    f . . . f
    f . . . f
    f . . . f
    f . . . f
    f . . . f
    f . . . f
    f . . . f
    f . . . f
    f . . . f
    f . . . f
    f . . . f
  - |
    t . . . t
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    t . . . t
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    t . . . t
