# The field, with somebody's chest.
extends: field.yaml
sites:
  poppies: null
  store: { distance: [5, 8], radius: 2, containers: [{ at: [0, 0], items: { leather: 20 } }] }
