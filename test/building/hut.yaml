# Closed all round, with a beam that floats over it.
anyWood: true
legend:
  p: oak_planks
  x: oak_log[axis=x]
layers:
  - |
    p p p
    p . p
    p p p
  - |
    p p p
    p . p
    p p p
  - |
    p p p
    p p p
    p p p
  - |
    . . .
    . . .
    . . .
  - |
    . . .
    . x .
    . . .
