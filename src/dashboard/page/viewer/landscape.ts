import {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  Group,
  Mesh,
  MeshLambertMaterial,
  NearestFilter,
} from 'three';
import { SECTION_SIZE, type ViewFrame } from '../../../domain/view-feed.js';
import { ATLAS_SIZE, CHEST_SKIN } from '../../block-model.js';
import type { Depth, MesherReply, MesherRequest, Watcher } from './mesher.js';
import { loadImage, paint } from './pictures.js';

/** The blocks of the scene: one mesh for each section, made in a worker. */
export class Landscape {
  readonly group = new Group();
  depth: Depth = { underground: false, cut: Infinity };
  private watcher: Watcher | undefined;
  private readonly meshes = new Map<string, Mesh>();
  private readonly material = new MeshLambertMaterial({
    vertexColors: true,
    transparent: true,
    alphaTest: 0.1,
  });
  private readonly mesher = new Worker(new URL('./mesher.ts', import.meta.url), { type: 'module' });

  constructor(changed: () => void, failed: () => void) {
    this.group.visible = false;
    this.mesher.addEventListener('error', failed);
    this.mesher.addEventListener('message', ({ data }: MessageEvent<MesherReply>) => {
      if (data.type === 'depth') this.depth = data;
      else this.place(data);
      for (const mesh of this.meshes.values())
        mesh.visible = mesh.position.y - SECTION_SIZE / 2 <= this.depth.cut;
      changed();
    });
    atlas().then((texture) => {
      this.material.map = texture;
      this.group.visible = true;
      changed();
    }, failed);
  }

  get drawn(): boolean {
    return this.group.visible && this.meshes.size > 0;
  }

  take(frames: readonly ViewFrame[], watcher: Watcher | undefined): void {
    if (frames.length === 0 && JSON.stringify(watcher) === JSON.stringify(this.watcher)) return;
    this.watcher = watcher;
    const request: MesherRequest = { frames, modelsUrl: new URL('models', document.baseURI).href, watcher };
    this.mesher.postMessage(request, []);
  }

  close(): void {
    this.mesher.terminate();
  }

  private place(reply: Exclude<MesherReply, Depth>): void {
    for (const key of reply.type === 'reset' ? this.meshes.keys() : [reply.key]) {
      const old = this.meshes.get(key);
      if (!old) continue;
      this.group.remove(old);
      old.geometry.dispose();
      this.meshes.delete(key);
    }
    if (reply.type === 'reset' || !reply.geometry) return;
    const { positions, normals, colors, uvs, indices, sx, sy, sz } = reply.geometry;
    const geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('normal', new BufferAttribute(normals, 3))
      .setAttribute('color', new BufferAttribute(colors, 3))
      .setAttribute('uv', new BufferAttribute(uvs, 2))
      .setIndex(indices);
    const mesh = new Mesh(geometry, this.material);
    mesh.position.set(sx, sy, sz);
    this.meshes.set(reply.key, mesh);
    this.group.add(mesh);
  }
}

async function atlas(): Promise<CanvasTexture> {
  const [blocks, chest] = await Promise.all([
    loadImage('textures/1.21.4.png'),
    loadImage('textures/1.21.4/entity/chest/normal.png'),
  ]);
  const texture = paint(ATLAS_SIZE, ATLAS_SIZE, (pen) => {
    pen.drawImage(blocks, 0, 0);
    pen.drawImage(chest, CHEST_SKIN.x, CHEST_SKIN.y);
  });
  return Object.assign(texture, { flipY: false, magFilter: NearestFilter, minFilter: NearestFilter });
}
