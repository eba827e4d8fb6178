import type { Position } from '../../domain/position.js';
import { chunkKey } from '../world/column.js';
import type { Player } from './player.js';

/** Vanilla's rate for a client that has not asked for another. */
const CHUNKS_PER_TICK = 9;

interface Chunk {
  readonly x: number;
  readonly z: number;
}

/** Keeps a client supplied with the chunks round it, nearest first. */
export class ChunkStream {
  private readonly sent = new Map<number, Chunk>();
  private waiting: Chunk[] = [];
  private centre: Chunk | null = null;

  constructor(private readonly player: Player) {}

  /** Whether the client has the chunk that holds this position. */
  covers({ x, z }: Position): boolean {
    return this.sent.has(chunkKey(Math.floor(x) >> 4, Math.floor(z) >> 4));
  }

  tick(): void {
    const { player } = this;
    const [x, z] = [Math.floor(player.x) >> 4, Math.floor(player.z) >> 4];
    if (x !== this.centre?.x || z !== this.centre.z) this.recentre({ x, z });
    if (this.waiting.length === 0) return;
    const batch = this.waiting.splice(0, CHUNKS_PER_TICK);
    player.send('chunk_batch_start', {});
    for (const chunk of batch) {
      player.connection.sendFrame(player.game.terrain.packet(chunk.x, chunk.z));
      this.sent.set(chunkKey(chunk.x, chunk.z), chunk);
    }
    player.send('chunk_batch_finished', { batchSize: batch.length });
  }

  private recentre(centre: Chunk): void {
    const { player } = this;
    const radius = player.game.world.viewDistance;
    this.centre = centre;
    player.send('update_view_position', { chunkX: centre.x, chunkZ: centre.z });
    for (const [key, { x, z }] of this.sent) {
      // One chunk of slack saves resending a whole row to a player who works on a chunk border.
      if (Math.max(Math.abs(x - centre.x), Math.abs(z - centre.z)) <= radius + 1) continue;
      this.sent.delete(key);
      player.send('unload_chunk', { chunkX: x, chunkZ: z });
    }
    this.waiting = [];
    for (let x = centre.x - radius; x <= centre.x + radius; x++) {
      for (let z = centre.z - radius; z <= centre.z + radius; z++) {
        if (!this.sent.has(chunkKey(x, z))) this.waiting.push({ x, z });
      }
    }
    const away = ({ x, z }: Chunk): number => Math.hypot(x - centre.x, z - centre.z);
    this.waiting.sort((a, b) => away(a) - away(b));
  }
}
