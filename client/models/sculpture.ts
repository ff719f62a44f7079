import {
  type Box3,
  type BufferGeometry,
  Color,
  DoubleSide,
  Euler,
  MathUtils,
  Matrix4,
  type MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  Vector3,
} from 'three';
import type { Paint } from '#shared/formats/miniature';
import type { Stance, UpAxis } from '#shared/formats/model';
import { radians } from '#shared/geometry/measure';

export type Skin = Pick<MeshStandardMaterialParameters, 'map' | 'normalMap' | 'normalScale' | 'alphaTest'>;

/** An uploaded model, in its file's own axes and units. */
export interface Sculpture {
  /** Indexed, with the attributes of a stock miniature and `uv`. It has a group for each skin. */
  geometry: BufferGeometry;
  bounds: Box3;
  skins: Skin[];
  /** It came with no colours, as a print does. */
  bare: boolean;
}

export const PRIMER = { main: '#9b9ea3', second: '#4f535c' };

const QUARTER = Math.PI / 2;
const TIPS: Record<UpAxis, [x: number, y: number, z: number]> = {
  '+y': [0, 0, 0],
  '-y': [0, 0, 2 * QUARTER],
  '+z': [-QUARTER, 0, 0],
  '-z': [QUARTER, 0, 0],
  '+x': [0, 0, QUARTER],
  '-x': [0, 0, -QUARTER],
};

export const rotationOf = ({ up, turn }: Stance): Matrix4 =>
  new Matrix4().makeRotationY(radians(turn)).multiply(new Matrix4().makeRotationFromEuler(new Euler(...TIPS[up])));

/** Its width, height and depth once it is stood up. Even a sheet has some of each. */
export function extentOf({ bounds }: Sculpture, stance: Stance): Vector3 {
  const extent = bounds.clone().applyMatrix4(rotationOf(stance)).getSize(new Vector3());
  return extent.clampScalar(Math.max(...extent) / 500, Infinity);
}

/** A mirror turns faces inside out, and this turns them back. */
export function rewind({ index }: BufferGeometry): void {
  for (let first = 0; index && first < index.count; first += 3) index.array.subarray(first, first + 3).reverse();
}

/** As if sprayed from above, over a darker undercoat. */
function spray({ attributes: { position, normal, color } }: BufferGeometry, paint: Pick<Paint, 'main' | 'second'>) {
  const [top, under, mixed] = [new Color(paint.main), new Color(paint.second), new Color()];
  for (let index = 0; position && normal && color && index < color.count; index++) {
    const lit = MathUtils.smoothstep(normal.getY(index) + position.getY(index) * 0.7, -0.7, 0.7);
    const { r, g, b } = mixed.lerpColors(under, top, lit);
    color.setXYZ(index, r, g, b);
  }
}

/** A copy that is stood up, centred on the floor and one high. If it is bare, it takes the paint. */
export function stood(sculpture: Sculpture, stance: Stance, paint = PRIMER): BufferGeometry {
  const { y: height } = extentOf(sculpture, stance);
  const geometry = sculpture.geometry
    .clone()
    .translate(...sculpture.bounds.getCenter(new Vector3()).negate().toArray())
    .applyMatrix4(rotationOf(stance).scale(new Vector3().setScalar(1 / height)))
    .translate(0, 0.5, 0);
  if (sculpture.bare) spray(geometry, paint);
  return geometry;
}

/** As terrain, which fills a unit cube until its piece's size stretches it. */
export function cubed(sculpture: Sculpture, model: Stance & { flipped?: boolean | undefined }): BufferGeometry {
  const { x, y, z } = extentOf(sculpture, model);
  const geometry = stood(sculpture, model).scale((model.flipped ? -y : y) / x, 1, y / z);
  if (model.flipped) rewind(geometry);
  return geometry;
}

/** A material for each group. Both sides are drawn, since a model may have holes. */
export const dressed = (skins: Skin[], plain: () => MeshStandardMaterial): MeshStandardMaterial[] =>
  skins.map((skin) => Object.assign(plain(), skin, { side: DoubleSide, forceSinglePass: true }));
