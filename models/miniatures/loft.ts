import { Matrix3, Vector3, type Matrix4 } from 'three';
import { range } from '#shared/engine/collections';

/** A slice through a part at height `y`, moved `forward` along z. List them from the bottom up. */
export type Ring = readonly [y: number, width: number, depth: number, forward?: number];

/** The outline of a slice as x and z pairs, running from +x towards +z. */
export type Section = (width: number, depth: number) => (readonly [number, number])[];

/** A convex polygon, anticlockwise seen from outside. */
export interface Face {
  corners: { point: Vector3; normal: Vector3 }[];
  /** A chamfer, which a painter would pick out in a lighter colour. */
  edge: boolean;
}

export interface Finish {
  section: Section;
  smooth?: boolean;
  isEdge?(band: number, side: number): boolean;
}

/** Faces that meet more sharply than this cosine keep their crease on a smooth part. */
const CREASE = 0.55;

export const rectangle: Section = (width, depth) => [
  [width / 2, -depth / 2],
  [width / 2, depth / 2],
  [-width / 2, depth / 2],
  [-width / 2, -depth / 2],
];

/** Its odd sides are the chamfers. */
export const chamfered =
  (chamfer: number): Section =>
  (width, depth) => {
    const cut = Math.min(chamfer, width * 0.24, depth * 0.24);
    const [x, z] = [width / 2, depth / 2];
    // prettier-ignore
    return [[x, cut - z], [x, z - cut], [x - cut, z], [cut - x, z], [-x, z - cut], [-x, cut - z], [cut - x, -z], [x - cut, -z]];
  };

/** A superellipse: `squareness` 2 is a true ellipse, and more fills out the corners. */
export function oval(sides: number, squareness = 2): Section {
  const swell = (value: number) => (Math.sign(value) * Math.abs(value) ** (2 / squareness)) / 2;
  const unit = range(sides).map((side) => {
    const angle = (side / sides) * Math.PI * 2;
    return [swell(Math.cos(angle)), swell(Math.sin(angle))] as const;
  });
  return (width, depth) => unit.map(([x, z]) => [x * width, z * depth]);
}

/** Newell's method, which still holds where a quad narrows to a point. */
function normalOf(points: Vector3[]): Vector3 {
  const normal = new Vector3();
  let last = points.at(-1)!;
  for (const point of points) {
    normal.x += (last.y - point.y) * (last.z + point.z);
    normal.y += (last.z - point.z) * (last.x + point.x);
    normal.z += (last.x - point.x) * (last.y + point.y);
    last = point;
  }
  return normal.normalize();
}

export function flatFace(points: Vector3[]): Face {
  const normal = normalOf(points);
  return { corners: points.map((point) => ({ point, normal })), edge: false };
}

/** Stretches a skin over the rings and caps both ends. */
export function loft(rings: readonly Ring[], { section, smooth, isEdge }: Finish, frame: Matrix4): Face[] {
  const slices = rings.map(([y, width, depth, forward = 0]) =>
    section(width, depth).map(([x, z]) => new Vector3(x, y, z + forward).applyMatrix4(frame)),
  );
  const sides = slices[0]!.length;
  const pointAt = (ring: number, side: number) => slices[ring]![side % sides]!;
  const quadAt = (band: number, side: number) => [
    pointAt(band, side),
    pointAt(band + 1, side),
    pointAt(band + 1, side + 1),
    pointAt(band, side + 1),
  ];
  const bands = slices.slice(1).map((slice, band) => slice.map((_, side) => normalOf(quadAt(band, side))));

  const blendedAt = (own: Vector3, ring: number, side: number) => {
    const normal = new Vector3();
    for (let around = 0; around < 4; around++) {
      const other = bands[ring - (around >> 1)]?.[(side + sides - (around & 1)) % sides];
      if (other && other.dot(own) > CREASE) normal.add(other);
    }
    return normal.normalize();
  };

  const faces: Face[] = bands.flatMap((normals, band) =>
    normals.map((own, side) => ({
      corners: quadAt(band, side).map((point, corner) => ({
        point,
        normal: smooth ? blendedAt(own, band + Number(corner === 1 || corner === 2), side + (corner >> 1)) : own,
      })),
      edge: isEdge?.(band, side) ?? false,
    })),
  );
  if (hasArea(rings[0]!)) faces.push(flatFace(slices[0]!));
  if (hasArea(rings.at(-1)!)) faces.push(flatFace(slices.at(-1)!.toReversed()));
  return frame.determinant() < 0 ? faces.map(insideOut) : faces;
}

/** Moves finished faces. They share their points and normals, so each is given new ones. */
export function transform(faces: Face[], matrix: Matrix4): void {
  const turn = new Matrix3().getNormalMatrix(matrix);
  for (const face of faces) {
    face.corners = face.corners.map(({ point, normal }) => ({
      point: point.clone().applyMatrix4(matrix),
      normal: normal.clone().applyNormalMatrix(turn),
    }));
  }
}

const hasArea = ([, width, depth]: Ring) => width * depth > 0;

/** A mirrored frame turns every face inwards; this turns it back. */
const insideOut = ({ corners, edge }: Face): Face => ({
  corners: corners.map(({ point, normal }) => ({ point, normal: normal.clone().negate() })).reverse(),
  edge,
});
