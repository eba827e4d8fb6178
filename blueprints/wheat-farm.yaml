# A fenced field round a block of water, with its gate to the north.
anyWood: true
legend:
  p: oak_planks
  s: oak_stairs[facing=south,half=bottom]
  d: farmland
  W: water
  w: wheat
  f: oak_fence
  G: oak_fence_gate[facing=south,open=false]
  t: torch
layers:
  - |
    . . . s . . .
    p p p p p p p
    p d d d d d p
    p d d d d d p
    p d d W d d p
    p d d d d d p
    p d d d d d p
    p p p p p p p
  - |
    . . . . . . .
    f f f G f f f
    f w w w w w f
    f w w w w w f
    f w w . w w f
    f w w w w w f
    f w w w w w f
    f f f f f f f
  - |
    . . . . . . .
    t . . . . . t
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    t . . . . . t
