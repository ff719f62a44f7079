import {
  BoxGeometry,
  type BufferGeometry,
  EdgesGeometry,
  GridHelper,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  Shape,
  ShapeGeometry,
  Vector2,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { BASE_RADIUS, castBase } from '#models/miniatures/base';
import { miniatureMaterial } from '#models/miniatures/miniature';
import type { Point3 } from '#shared/geometry/measure';
import { silhouetteOf } from '#shared/geometry/silhouette';
import type { Display } from '../hangar/preview/showcase';
import { INK } from '../table/palette';
import type { Build } from './guess';

const GAP = 1;
const LOOK_DOWN = 22;

const plainBase = ({ radius }: Build): BufferGeometry =>
  castBase({ rim: '#39424f', side: 0, ground: 'earth', group: 0 }).scale(radius / BASE_RADIUS, 1, radius / BASE_RADIUS);

/** Clear boxes with drawn edges. `at` is the middle of a box's underside. */
export function glassBoxes(boxes: { at: Point3; size: Point3 }[], color: string): Object3D {
  const each = boxes.map(({ at, size }) =>
    new BoxGeometry(size.x, size.y, size.z).translate(at.x, at.y + size.y / 2, at.z),
  );
  // Drawn a little nearer than they are, as a box often lies exactly on a wall.
  const nearer = { polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -1 };
  const glass = new MeshBasicMaterial({ color, transparent: true, opacity: 0.13, depthWrite: false, ...nearer });
  const edges = mergeGeometries(each.map((box) => new EdgesGeometry(box)));
  return new Group().add(
    new Mesh(mergeGeometries(each), glass),
    new LineSegments(edges, new LineBasicMaterial({ color })),
    new LineSegments(edges, new LineBasicMaterial({ color, transparent: true, opacity: 0.2, depthTest: false })),
  );
}

/** On the floor, from this far forward. */
function arrow(from: number, length: number): Mesh {
  // prettier-ignore
  const corners = [[-0.15, 0], [0.15, 0], [0.15, 0.45], [0.45, 0.45], [0, 1], [-0.45, 0.45], [-0.15, 0.45]];
  const flat = new ShapeGeometry(new Shape(corners.map(([x, y]) => new Vector2(x, y).multiplyScalar(-length))));
  return new Mesh(flat.rotateX(-Math.PI / 2).translate(0, 0.02, from), new MeshBasicMaterial({ color: INK.accent }));
}

/** A model of this size on a floor ruled in inches, with its front marked, beside a base and the rules silhouette. */
export function fittingScene(model: Object3D[], size: Point3, build: Build): Display {
  const [width, depth] = [size.x + GAP + build.radius * 2, Math.max(size.z, build.radius * 2)];
  const pointer = Math.max(1.2, width / 10);
  const silhouette = silhouetteOf({ ...build, pose: { x: 0, y: 0, z: 0, facing: 0 } });
  const yardstick = new Group().add(new Mesh(plainBase(build), miniatureMaterial()), glassBoxes(silhouette, INK.arc));
  const subject = new Group().add(...model, arrow(size.z / 2 + 0.25, pointer));
  subject.position.x = (size.x - width) / 2;
  yardstick.position.x = width / 2 - build.radius;
  const inches = 2 * Math.ceil(Math.max(width, depth + pointer * 2) / 2 + 1);
  return {
    object: new Group().add(subject, yardstick, new GridHelper(inches, inches, '#4a576b', '#4a576b')),
    reach: Math.max(Math.hypot(width, depth) / 2, Math.hypot(subject.position.x, size.z / 2 + pointer)),
    top: Math.max(size.y, build.height),
    lookDown: LOOK_DOWN,
  };
}
