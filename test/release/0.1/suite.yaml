world: glade.yaml
tasks:
  beds: { goal: 2 white beds, bots: [1, 2], timeout: 600 }
  furnace: { goal: a furnace }
