# Stairs, slabs, logs, doors, trapdoors, ladders, torches and chests, each in every way that it can be placed.
footing: false
legend:
  '#': cobblestone
  a: oak_stairs[facing=north,half=bottom]
  b: oak_stairs[facing=east,half=bottom]
  c: oak_stairs[facing=south,half=bottom]
  d: oak_stairs[facing=west,half=bottom]
  A: oak_stairs[facing=north,half=top]
  B: oak_stairs[facing=east,half=top]
  C: oak_stairs[facing=south,half=top]
  D: oak_stairs[facing=west,half=top]
  e: oak_slab[type=bottom]
  E: oak_slab[type=top]
  '=': oak_slab[type=double]
  x: oak_log[axis=x]
  y: oak_log[axis=y]
  z: oak_log[axis=z]
  f: oak_door[facing=north,hinge=left,open=false]
  g: oak_door[facing=east,hinge=left,open=false]
  h: oak_door[facing=south,hinge=left,open=false]
  i: oak_door[facing=west,hinge=left,open=false]
  F: oak_door[facing=north,hinge=right,open=false]
  G: oak_door[facing=east,hinge=right,open=false]
  H: oak_door[facing=south,hinge=right,open=false]
  I: oak_door[facing=west,hinge=right,open=false]
  j: oak_trapdoor[facing=north,half=bottom,open=false]
  k: oak_trapdoor[facing=east,half=bottom,open=false]
  l: oak_trapdoor[facing=south,half=bottom,open=false]
  m: oak_trapdoor[facing=west,half=bottom,open=false]
  J: oak_trapdoor[facing=north,half=top,open=false]
  K: oak_trapdoor[facing=east,half=top,open=false]
  L: oak_trapdoor[facing=south,half=top,open=false]
  M: oak_trapdoor[facing=west,half=top,open=false]
  n: ladder[facing=north]
  o: ladder[facing=east]
  p: ladder[facing=south]
  q: ladder[facing=west]
  t: torch
  N: wall_torch[facing=north]
  O: wall_torch[facing=east]
  P: wall_torch[facing=south]
  Q: wall_torch[facing=west]
  r: chest[facing=north,type=single]
  s: chest[facing=east,type=single]
  u: chest[facing=south,type=single]
  v: chest[facing=west,type=single]
  '<': chest[facing=north,type=left]
  '>': chest[facing=north,type=right]
layers:
  - |
    . A . . . j . . . J . . . n . . . N .
    D # B . m # k . M # K . q # o . Q # O
    . C . . . l . . . L . . . p . . . P .
    . . . . . . . . . . . . . . . . . . .
    a . b . c . d . r . s . u . v . . z .
    . . . . . . . . . . . . . . . . x # E
    f . g . h . i . F . G . H . I . . . .
    . . . . . . . . . . . . . . . . . . .
    e . = . y . t . < > . . . . . . . . .
  - |
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    f . g . h . i . F . G . H . I . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
