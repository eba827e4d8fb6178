# The goals of the AgentVerse paper, and an iron pickaxe, all from empty inventories.
world: meadow
tasks:
  paper: { goal: 2 paper, bots: 2 }
  painting: { goal: 1 painting, bots: 2 }
  book: { goal: 1 book, bots: 2 }
  bookshelf: { goal: 1 bookshelf, bots: [2, 3] }
  iron-pickaxe: { goal: 1 iron_pickaxe, bots: 3 }
