import { BufferAttribute, type BufferGeometry, Color, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { floorOf, miniatureMaterial, type Size } from '#models/miniatures/miniature';
import { range } from '#shared/engine/collections';
import type { Miniature } from '#shared/formats/miniature';
import type { UnitModel } from '#shared/formats/model';
import { dressed, extentOf, type Sculpture, stood } from './sculpture';

/** A player's model, and how they stood it up. */
export interface OwnMiniature {
  sculpture: Sculpture;
  model: UnitModel;
}

const SOOT = new Color('#242124');

/** The last is for the base. */
export const ownMaterials = ({ skins }: Sculpture) => dressed([...skins, {}], miniatureMaterial);

/** In place of the stock figure, and on its base if given one. */
export function buildOwn(own: OwnMiniature, design: Miniature, size: Size, base: BufferGeometry | null) {
  const top = size.height * own.model.height;
  const floor = base ? Math.min(floorOf(design, size), top / 2) : 0;
  const tall = top - floor;
  const figure = stood(own.sculpture, own.model, design.paint).scale(tall, tall, tall).translate(0, floor, 0);
  if (!base) return figure;

  const { count } = base.getAttribute('position');
  base.setAttribute('uv', new BufferAttribute(new Float32Array(count * 2), 2)).setIndex(range(count));
  const based = mergeGeometries([figure, base]);
  based.groups = figure.groups;
  based.addGroup(figure.index?.count ?? 0, count, own.sculpture.skins.length);
  return based;
}

/** Toppled, scorched, and crushed so low that it does not look like cover. */
export function buildOwnWreck({ sculpture, model }: OwnMiniature, design: Miniature, { radius, height }: Size) {
  const extent = extentOf(sculpture, model);
  const wreck = stood(sculpture, model, design.paint);
  if (extent.y > extent.z) wreck.rotateX(-Math.PI / 2);
  wreck.rotateZ(0.2).center().computeBoundingBox();
  const { x, y, z } = wreck.boundingBox!.getSize(new Vector3());
  const wide = Math.min(height * model.height, (radius * 2.2) / Math.hypot(x, z));
  const tall = Math.min(y * wide, radius * 0.5, height * 0.7);
  wreck
    .scale(wide, tall / y, wide)
    .rotateY(0.4)
    .translate(0, tall * 0.4, 0);

  const [position, color, burnt] = [wreck.getAttribute('position'), wreck.getAttribute('color'), new Color()];
  for (let index = 0; index < position.count; index++) {
    const blotch = Math.sin((position.getX(index) * 7) / radius) * Math.sin((position.getZ(index) * 6) / radius + 1);
    const { r, g, b } = burnt.fromBufferAttribute(color, index).lerp(SOOT, 0.82 + blotch * 0.17);
    color.setXYZ(index, r, g, b);
    position.setY(index, Math.max(0.02, position.getY(index)));
  }
  wreck.getAttribute('glow').array.fill(0);
  return wreck;
}
