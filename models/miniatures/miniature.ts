import {
  BoxGeometry,
  BufferAttribute,
  Color,
  CylinderGeometry,
  MeshStandardMaterial,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Miniature } from '#shared/formats/miniature';
import type { ShieldSize } from '#shared/formats/profile';
import type { WeaponLook } from '#shared/formats/weapon';

export interface Loadout {
  held: WeaponLook | null;
  mounted: WeaponLook[];
  shield: ShieldSize | null;
}

function painted(shape: BufferGeometry, colour: string): BufferGeometry {
  const part = shape.toNonIndexed().deleteAttribute('uv');
  const { count } = part.getAttribute('position');
  const rgb = new Color(colour).toArray();
  const colours = Float32Array.from({ length: count * 3 }, (_, index) => rgb[index % 3] ?? 0);
  part.setAttribute('color', new BufferAttribute(colours, 3));
  return part.setAttribute('glow', new BufferAttribute(new Float32Array(count), 1));
}

export const buildMiniature = ({ paint }: Miniature, _loadout: Loadout): BufferGeometry =>
  mergeGeometries([
    painted(new BoxGeometry(2.1, 2.6, 1.3).translate(0, 1.3, 0), paint.main),
    painted(new BoxGeometry(2.9, 1.7, 1.4).translate(0, 3.45, 0), paint.second),
    painted(new BoxGeometry(0.8, 0.7, 0.8).translate(0, 4.65, 0), paint.main),
  ]);

export const buildBase = (rim: string, _side: number): BufferGeometry =>
  painted(new CylinderGeometry(2.3, 2.362, 0.15, 48).translate(0, 0.075, 0), rim);

export const buildWreck = ({ paint }: Miniature): BufferGeometry =>
  painted(new BoxGeometry(2, 0.8, 2.6).translate(0, 0.4, 0), paint.second);

export const miniatureMaterial = (): MeshStandardMaterial => new MeshStandardMaterial({ vertexColors: true });
