import { type BufferGeometry, Mesh } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { buildBase, buildMiniature, buildTurret, miniatureMaterial } from '#models/miniatures/miniature';
import { buildOwn, ownMaterials } from '../../models/own-miniature';
import type { Sculpture } from '../../models/sculpture';
import type { Exhibit } from './exhibit';
import type { Display } from './showcase';

const RIM = '#39424f';
const LOOK_DOWN = 14;

export const exhibitBase = ({ design, size, ground }: Exhibit): BufferGeometry =>
  buildBase(design, size, { rim: RIM, side: 0, ground, group: 0 });

function sculpted(exhibit: Exhibit, sculpture: Sculpture | undefined): Mesh {
  const { design, size, condition, model } = exhibit;
  const base = exhibitBase(exhibit);
  if (sculpture && model) return new Mesh(buildOwn({ sculpture, model }, design, size, base), ownMaterials(sculpture));
  const parts = [buildMiniature(design, size, condition), buildTurret(design, size), base];
  return new Mesh(mergeGeometries(parts.filter((part) => part !== null)), miniatureMaterial());
}

/** The player's own model if it has loaded, or else the stock miniature. */
export function miniatureDisplay(exhibit: Exhibit, sculpture: Sculpture | undefined): Display {
  const object = sculpted(exhibit, sculpture);
  const position = object.geometry.getAttribute('position');
  let [reach, top] = [0, 0];
  for (let index = 0; index < position.count; index++) {
    reach = Math.max(reach, Math.hypot(position.getX(index), position.getZ(index)));
    top = Math.max(top, position.getY(index));
  }
  return { object, reach, top, lookDown: LOOK_DOWN };
}
