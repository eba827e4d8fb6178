# A stone tower with a ladder to a railed platform.
anyWood: true
legend:
  c: cobblestone
  p: oak_planks
  f: oak_fence
  D: oak_door[facing=south,hinge=left,open=false]
  H: ladder[facing=north]
  t: torch
layers:
  - |
    . . . . . . .
    . c c D c c .
    . c . . . c .
    . c . . . c .
    . c . H . c .
    . c c c c c .
    . . . . . . .
  - |
    . . . . . . .
    . c c D c c .
    . c . . . c .
    . c . . . c .
    . c . H . c .
    . c c c c c .
    . . . . . . .
  - |
    . . . . . . .
    . c c c c c .
    . c . . . c .
    . c . . . c .
    . c . H . c .
    . c c c c c .
    . . . . . . .
  - |
    . . . . . . .
    . c c c c c .
    . c . . . c .
    . f . . . f .
    . c . H . c .
    . c c c c c .
    . . . . . . .
  - |
    . . . . . . .
    . c c c c c .
    . c . . . c .
    . c . . . c .
    . c . H . c .
    . c c c c c .
    . . . . . . .
  - |
    . . . . . . .
    . c c c c c .
    . c . . . c .
    . c . . . c .
    . c . H . c .
    . c c c c c .
    . . . . . . .
  - |
    . . . . . . .
    . c c c c c .
    . c . . . c .
    . f . . . f .
    . c . H . c .
    . c c c c c .
    . . . . . . .
  - |
    . . . . . . .
    . c c c c c .
    . c . . . c .
    . c . . . c .
    . c . H . c .
    . c c c c c .
    . . . . . . .
  - |
    p p p p p p p
    p p p p p p p
    p p p p p p p
    p p p p p p p
    p p p H p p p
    p p p p p p p
    p p p p p p p
  - |
    f f f f f f f
    f . . . . . f
    f . . . . . f
    f . . . . . f
    f . . . . . f
    f . . . . . f
    f f f f f f f
  - |
    t . . . . . t
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    t . . . . . t
