# A goal that is long enough for eight bots to share.
world: meadow
tasks:
  stockpile:
    goal: 256 oak_log, 512 cobblestone, 64 iron_ingot
    bots: [1, 3, 8]
    timeout: 7200
