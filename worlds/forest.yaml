# A small clearing among trees, where MineCollab's crafting tasks are played.
terrain: { kind: flat, size: 4 }
viewDistance: 3
trees:
  - { kind: oak, count: 32, radius: 26 }
  - { kind: birch, count: 8, radius: 26 }
