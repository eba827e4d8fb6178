# Level grass with nothing on it.
terrain: { kind: flat, size: 8 }
viewDistance: 4
