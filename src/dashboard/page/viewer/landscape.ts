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

const BLOCKS = { vertexColors: true, transparent: true, alphaTest: 0.1 };

/** The materials that blocks are drawn with, one after the other. */
const FINISHES = {
  solid: () => [new MeshLambertMaterial(BLOCKS)],
  // Depth alone comes first, so that only the nearest faces show. They stand proud of any real block in their place.
  ghost: () =>
    [{ colorWrite: false }, { opacity: 0.5, color: 0x9cc4ff, emissive: 0x2a62b8 }].map(
      (pass) => new MeshLambertMaterial({ ...BLOCKS, polygonOffset: true, polygonOffsetUnits: -4, ...pass }),
    ),
};
export type Finish = keyof typeof FINISHES;

/** Blocks in a scene: one mesh for each section, made in a worker. */
export class Landscape {
  readonly group = new Group();
  depth: Depth = { underground: false, cut: Infinity };
  private watcher: Watcher | undefined;
  private readonly sections = new Map<string, Mesh[]>();
  private readonly materials: MeshLambertMaterial[];
  private readonly mesher = new Worker(new URL('./mesher.ts', import.meta.url), { type: 'module' });

  constructor(changed: () => void, failed: () => void, finish: Finish = 'solid') {
    this.materials = FINISHES[finish]();
    this.group.renderOrder = finish === 'ghost' ? 1 : 0;
    this.group.visible = false;
    this.mesher.addEventListener('error', failed);
    this.mesher.addEventListener('message', ({ data }: MessageEvent<MesherReply>) => {
      if (data.type === 'depth') this.depth = data;
      else this.place(data);
      for (const mesh of this.group.children)
        mesh.visible = mesh.position.y - SECTION_SIZE / 2 <= this.depth.cut;
      changed();
    });
    atlas().then((texture) => {
      for (const material of this.materials) material.map = texture;
      this.group.visible = true;
      changed();
    }, failed);
  }

  get drawn(): boolean {
    return this.group.visible && this.sections.size > 0;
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
    for (const key of reply.type === 'reset' ? this.sections.keys() : [reply.key]) {
      for (const old of this.sections.get(key) ?? []) {
        this.group.remove(old);
        old.geometry.dispose();
      }
      this.sections.delete(key);
    }
    if (reply.type === 'reset' || !reply.geometry) return;
    const { positions, normals, colors, uvs, indices, sx, sy, sz } = reply.geometry;
    const geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('normal', new BufferAttribute(normals, 3))
      .setAttribute('color', new BufferAttribute(colors, 3))
      .setAttribute('uv', new BufferAttribute(uvs, 2))
      .setIndex(indices);
    const meshes = this.materials.map((material, renderOrder) =>
      Object.assign(new Mesh(geometry, material), { renderOrder }),
    );
    for (const mesh of meshes) mesh.position.set(sx, sy, sz);
    this.sections.set(reply.key, meshes);
    this.group.add(...meshes);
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
