# One room under a gabled roof, with its door to the north.
anyWood: true
legend:
  c: cobblestone
  p: oak_planks
  L: oak_log[axis=y]
  g: glass
  D: oak_door[facing=south,hinge=left,open=false]
  s: oak_stairs[facing=south,half=bottom]
  e: oak_stairs[facing=east,half=bottom]
  w: oak_stairs[facing=west,half=bottom]
  C: chest[facing=north,type=single]
  F: furnace[facing=north]
  T: crafting_table
  n: wall_torch[facing=north]
layers:
  - |
    . . . . s . . . .
    . c c c c c c c .
    . c p p p p p c .
    . c p p p p p c .
    . c p p p p p c .
    . c p p p p p c .
    . c c c c c c c .
    . . . . . . . . .
  - |
    . . . . . . . . .
    . L c c D c c L .
    . c . . . . . c .
    . c . . . . . c .
    . c . . . . . c .
    . c C . . T F c .
    . L c c c c c L .
    . . . . . . . . .
  - |
    . . . n . n . . .
    . L p p D p p L .
    . p . . . . . p .
    . g . . . . . g .
    . g . . . . . g .
    . p . n . n . p .
    . L p p g p p L .
    . . . . . . . . .
  - |
    e . . . . . . . w
    e L p p p p p L w
    e p . . . . . p w
    e p . . . . . p w
    e p . . . . . p w
    e p . . . . . p w
    e L p p p p p L w
    e . . . . . . . w
  - |
    . e . . . . . w .
    . e p p p p p w .
    . e . . . . . w .
    . e . . . . . w .
    . e . . . . . w .
    . e . . . . . w .
    . e p p p p p w .
    . e . . . . . w .
  - |
    . . e . . . w . .
    . . e p g p w . .
    . . e . . . w . .
    . . e . . . w . .
    . . e . . . w . .
    . . e . . . w . .
    . . e p g p w . .
    . . e . . . w . .
  - |
    . . . e p w . . .
    . . . e p w . . .
    . . . e p w . . .
    . . . e p w . . .
    . . . e p w . . .
    . . . e p w . . .
    . . . e p w . . .
    . . . e p w . . .
