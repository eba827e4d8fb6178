import Entity from 'prismarine-viewer/viewer/lib/entity/Entity.js';
import * as THREE from 'three';
import type { EntityLook } from '../../../domain/view-feed.js';
import { loadImage, paint } from './pictures.js';

Object.assign(globalThis, { THREE });

/** The version that prismarine-viewer's entity models were made for. */
const MODEL_VERSION = '1.16.4';
const SKINS = ['alex', 'steve', 'sunny', 'kai', 'zuri', 'noor', 'efe', 'makena', 'ari'];
/** Further than this in one frame is a teleport, which is not smoothed. */
const LEAP = 12;

export interface Figure {
  readonly object: THREE.Object3D;
  look: EntityLook;
  pitch: number;
}

/** The players, animals and dropped items of the scene. */
export class Figures {
  readonly group = new THREE.Group();
  /** The watched bot. */
  self: Figure | undefined;
  private figures = new Map<string, Figure>();

  constructor(private readonly crew: readonly string[]) {}

  take(entities: readonly EntityLook[]): void {
    const before = this.figures;
    this.figures = new Map();
    for (const look of entities) {
      const key = `${look.id} ${look.kind} ${look.label}`;
      this.figures.set(key, Object.assign(before.get(key) ?? this.add(look), { look }));
      before.delete(key);
    }
    for (const { object } of before.values()) {
      this.group.remove(object);
      object.traverse(release);
    }
    [this.self] = this.figures.values();
  }

  /** Moves each figure `share` of the way to where it was last seen. False when all have arrived. */
  glide(share: number): boolean {
    let moving = false;
    for (const figure of this.figures.values()) {
      const { object, look } = figure;
      const target = new THREE.Vector3(look.position.x, look.position.y, look.position.z);
      const gap = object.position.distanceTo(target);
      const turn = Math.atan2(Math.sin(look.yaw - object.rotation.y), Math.cos(look.yaw - object.rotation.y));
      object.position.lerp(target, gap > LEAP ? 1 : share);
      object.rotation.y += turn * share;
      figure.pitch += (look.pitch - figure.pitch) * share;
      moving ||= gap + Math.abs(turn) + Math.abs(look.pitch - figure.pitch) > 0.02;
    }
    return moving;
  }

  private add(look: EntityLook): Figure {
    const object = new THREE.Group();
    if (look.kind === 'item') {
      if (look.label) object.add(droppedItem(look.label));
    } else {
      const body = bodyOf(look);
      object.add(body);
      if (look.label) {
        dress(body, SKINS.at(this.crew.indexOf(look.label) % SKINS.length));
        object.add(nameTag(look.label), ...silhouette(body));
      }
    }
    object.position.set(look.position.x, look.position.y, look.position.z);
    this.group.add(object);
    return { object, look, pitch: look.pitch };
  }
}

function bodyOf({ kind, height }: EntityLook): THREE.Object3D {
  try {
    const { mesh } = new Entity(MODEL_VERSION, kind === 'villager' ? 'wandering_trader' : kind);
    if (mesh.children.length > 0) return mesh;
  } catch {
    // Newer than the models: a plain box shows that something is there.
  }
  const size = Math.min(height, 0.6);
  const material = new THREE.MeshLambertMaterial({ color: 0x9a9486, transparent: true, opacity: 0.6 });
  return new THREE.Mesh(new THREE.BoxGeometry(size, height, size).translate(0, height / 2, 0), material);
}

const skins = new Map<string, THREE.Texture>();

function dress(body: THREE.Object3D, skin = 'steve'): void {
  const texture =
    skins.get(skin) ?? new THREE.TextureLoader().load(`textures/1.21.4/entity/player/wide/${skin}.png`);
  skins.set(skin, Object.assign(texture, { flipY: false, magFilter: THREE.NearestFilter }));
  body.traverse((part) => {
    if (part instanceof THREE.Mesh) Object.assign(part.material, { map: texture });
  });
}

const HIDDEN = new THREE.MeshBasicMaterial({
  transparent: true,
  opacity: 0.22,
  depthFunc: THREE.GreaterDepth,
  depthWrite: false,
});

/** Shows a player who is under a tree or down a mine. It is drawn after the blocks and before the body itself. */
function silhouette(body: THREE.Object3D): THREE.Mesh[] {
  return body.children.flatMap((part) => {
    if (!(part instanceof THREE.Mesh)) return [];
    const shape = new THREE.Mesh(part.geometry, HIDDEN);
    shape.scale.copy(part.scale);
    shape.renderOrder = 1;
    part.renderOrder = 2;
    return shape;
  });
}

function droppedItem(item: string): THREE.Sprite {
  const sprite = new THREE.Sprite(new THREE.SpriteMaterial({ alphaTest: 0.1, visible: false }));
  sprite.scale.setScalar(0.55);
  sprite.position.y = 0.3;
  loadImage(`icons/${item}`).then((icon) => {
    const map = paint(64, 64, (pen) => pen.drawImage(icon, 0, 0));
    Object.assign(sprite.material, { map, visible: true, needsUpdate: true });
  }, reportError);
  return sprite;
}

/** The same size at any distance, and seen through walls. */
function nameTag(name: string): THREE.Object3D {
  const [width, height] = [name.length * 20 + 28, 48];
  const map = paint(width, height, (pen) => {
    pen.fillStyle = '#000b';
    pen.roundRect(0, 0, width, height, 10);
    pen.fill();
    Object.assign(pen, {
      fillStyle: '#fff',
      font: 'bold 32px monospace',
      textAlign: 'center',
      textBaseline: 'middle',
    });
    pen.fillText(name, width / 2, height / 2 + 2);
  });
  const tag = new THREE.Sprite(
    new THREE.SpriteMaterial({ map, depthTest: false, sizeAttenuation: false, fog: false }),
  );
  tag.scale.set((0.06 * width) / height, 0.06, 1);
  tag.center.y = 0;
  tag.position.y = 2.1;
  // A group's order outranks that of any mesh, and so puts the tag over a blueprint's ghost.
  return Object.assign(new THREE.Group().add(tag), { renderOrder: 2 });
}

function release(part: THREE.Object3D): void {
  if (part instanceof THREE.Mesh) part.geometry.dispose();
  if (part instanceof THREE.SkinnedMesh) part.skeleton.dispose();
  // Bodies share their textures, while each sprite has its own.
  if (part instanceof THREE.Sprite) part.material.map?.dispose();
}
