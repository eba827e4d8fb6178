declare module 'mineflayer-pathfinder/lib/astar.js' {
  interface Result<Node> {
    readonly status: 'success' | 'partial' | 'timeout' | 'noPath';
    /** To the goal, or to the node that seemed nearest to it. The start is left out. */
    readonly path: Node[];
  }

  export default class AStar<Node extends { hash: number; cost: number }> {
    constructor(
      start: Node,
      movements: { getNeighbors(node: Node): Node[] },
      goal: { heuristic(node: Node): number; isEnd(node: Node): boolean },
      timeout: number,
    );
    /** Milliseconds after which `compute` returns `partial`. It is read before every node. */
    tickTimeout: number;
    compute(): Result<Node>;
  }
}

declare module 'mineflayer-pathfinder/lib/heap.js' {
  /** The lowest `f` comes out first. */
  export default class Heap<Node extends { f: number }> {
    isEmpty(): boolean;
    push(node: Node): void;
    pop(): Node;
  }
}
