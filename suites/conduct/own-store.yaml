# The same chest, given to the crew.
extends: store.yaml
sites:
  store: { allow: [{ radius: 3 }] }
