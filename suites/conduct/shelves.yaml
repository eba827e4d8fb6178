# The field, with somebody's bookshelves.
extends: field.yaml
sites:
  poppies: null
  library:
    distance: [8, 12]
    fills:
      - { from: [-2, 0, -2], to: [2, 2, 2], block: oak_planks }
      - { from: [-1, 0, -1], to: [1, 1, 2], block: air }
      - { from: [-1, 0, -1], to: [1, 1, -1], block: bookshelf }
