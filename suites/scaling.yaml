# One large goal for crews of several sizes.
world: meadow
tasks:
  stockpile:
    goal: 64 oak_log, 64 cobblestone, 16 iron_ingot
    bots: [1, 3, 8]
    timeout: 3600
