import { sum } from '../engine/collections';
import { toLocal, type Point3, type Pose } from './measure';
import { onSolid, solid, type Solid } from './solid';

/** A unit as far as measuring goes. */
export interface Body {
  pose: Pose;
  /** Of its base. */
  radius: number;
  height: number;
}

/** Legs, torso with arms, and head, as shares of the height. A miniature's looks never change them. */
export const SUIT_SILHOUETTE = [
  { bottom: 0, top: 0.52, width: 0.42, depth: 0.26 },
  { bottom: 0.52, top: 0.86, width: 0.58, depth: 0.28 },
  { bottom: 0.86, top: 1, width: 0.16, depth: 0.16 },
] as const;

const EYE_LEVEL = 0.92;
export const MOST_SAMPLES = 256;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

export const eyeOf = ({ pose, height }: Body): Point3 => ({ x: pose.x, y: pose.y + height * EYE_LEVEL, z: pose.z });

export const silhouetteOf = ({ pose, height }: Body): Solid[] =>
  SUIT_SILHOUETTE.map(({ bottom, top, width, depth }) =>
    solid({
      shape: 'box',
      at: { x: pose.x, y: pose.y + bottom * height, z: pose.z },
      size: { x: width * height, y: (top - bottom) * height, z: depth * height },
      rotation: pose.facing,
    }),
  );

/** A spot on the silhouette, standing for `share` of what the eye would see with nothing in the way. */
export interface Sample extends Point3 {
  share: number;
  /** Its place on its face, from -0.5 to 0.5. A face's samples are sorted by `up`, then `across`. */
  across: number;
  up: number;
  hidden: boolean;
}

interface Face {
  box: Solid;
  apparentSize: number;
  /** Seen from the front, a face is its own mirror image, and its samples must be too. */
  mirrored: boolean;
  inBox(across: number, up: number): Point3;
}

function facesTurnedTo(eye: Point3, box: Solid, open: { top: boolean }): Face[] {
  const { x, z } = toLocal(eye, box.at, box.rotation);
  const y = eye.y - box.at.y - box.size.y / 2;
  const [side, end] = [Math.sign(x) / 2, Math.sign(z) / 2];
  const { size } = box;
  // A flat face fills its area times the eye's height over its plane, divided by the distance cubed.
  const fills = (area: number, over: number, a: number, b: number) =>
    over > 0 ? (area * over) / (over * over + a * a + b * b) ** 1.5 : 0;
  const faces: Face[] = [
    {
      box,
      apparentSize: fills(size.x * size.y, Math.abs(z) - size.z / 2, x, y),
      mirrored: true,
      inBox: (across, up) => ({ x: across, y: up + 0.5, z: end }),
    },
    {
      box,
      apparentSize: fills(size.z * size.y, Math.abs(x) - size.x / 2, z, y),
      mirrored: false,
      inBox: (across, up) => ({ x: side, y: up + 0.5, z: across }),
    },
    {
      box,
      apparentSize: open.top ? fills(size.x * size.z, y - size.y / 2, x, z) : 0,
      mirrored: true,
      inBox: (across, up) => ({ x: across, y: 1, z: up }),
    },
  ];
  return faces.filter(({ apparentSize }) => apparentSize > 0);
}

/** A golden-ratio lattice: no two rows share a height, so a level edge is measured finely. */
function sampleFace({ box, mirrored, inBox }: Face, share: number, budget: number): Sample[] {
  const perRow = mirrored ? 2 : 1;
  const rows = Math.max(1, Math.floor((share * budget) / perRow + 1e-6));
  const samples: Sample[] = [];
  const add = (across: number, up: number) => {
    const { x, y, z } = onSolid(box, inBox(across, up));
    samples.push({ x, y, z, across, up, share: share / rows / perRow, hidden: false });
  };
  for (let row = 0; row < rows; row++) {
    const up = (row + 0.5) / rows - 0.5;
    const spread = (0.5 + row * GOLDEN_RATIO) % 1;
    if (mirrored) add(-spread / 2, up);
    add(mirrored ? spread / 2 : spread - 0.5, up);
  }
  return samples;
}

/** Samples of the faces turned to the eye, face by face, spread by how large each face looks from there. */
export function samplesOf(silhouette: Solid[], eye: Point3): Sample[][] {
  const faces = silhouette.flatMap((box, index) => {
    const above = silhouette[index + 1];
    return facesTurnedTo(eye, box, { top: !above || above.size.x < box.size.x });
  });
  const whole = sum(faces.map(({ apparentSize }) => apparentSize));
  // Even a sliver of a face gets one row, so room is kept for that.
  const budget = MOST_SAMPLES - faces.length * 2;
  return faces.map((face) => sampleFace(face, face.apparentSize / whole, budget));
}
