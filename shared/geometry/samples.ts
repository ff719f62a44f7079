import { range, sum } from '../engine/collections';
import { toLocal, type Point3 } from './measure';
import { stopsRay } from './rays';
import { onSolid, type Solid } from './solid';

export const MOST_SAMPLES = 256;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** A spot on a silhouette that the eye would see with nothing in the way. */
export interface Sample extends Point3 {
  /** How much of the eye's view it stands for, as a solid angle. */
  weight: number;
  /** Its place on its face, from -0.5 to 0.5. A face's samples are sorted by `up`, then `across`. */
  across: number;
  up: number;
  hidden: boolean;
}

interface Face {
  box: Solid;
  /** A patch of a flat face looks as large as this, its area times the eye's height over it, by the distance cubed. */
  spread: number;
  /** Seen from the front, the face is its own mirror image, and its samples must be too. */
  mirrored: boolean;
  inBox(across: number, up: number): Point3;
}

function apparentSize(spread: number, eye: Point3, { x, y, z }: Point3): number {
  const squared = (x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2;
  return spread / (squared * Math.sqrt(squared));
}

/** A top or an underside is open unless a wider box lies against it. */
function facesTurnedTo(eye: Point3, box: Solid, below?: Solid, above?: Solid): Face[] {
  const { size } = box;
  const { x, z } = toLocal(eye, box.at, box.rotation);
  const y = eye.y - box.at.y - size.y / 2;
  const [side, end, level] = [Math.sign(x) / 2, Math.sign(z) / 2, y > 0 ? 1 : 0];
  const open = ((y > 0 ? above : below)?.size.x ?? 0) < size.x;
  const faces: Face[] = [
    {
      box,
      spread: size.x * size.y * (Math.abs(z) - size.z / 2),
      mirrored: true,
      inBox: (across, up) => ({ x: across, y: up + 0.5, z: end }),
    },
    {
      box,
      spread: size.z * size.y * (Math.abs(x) - size.x / 2),
      mirrored: false,
      inBox: (across, up) => ({ x: side, y: up + 0.5, z: across }),
    },
    {
      box,
      spread: open ? size.x * size.z * (Math.abs(y) - size.y / 2) : 0,
      mirrored: true,
      inBox: (across, up) => ({ x: across, y: level, z: up }),
    },
  ];
  return faces.filter(({ spread }) => spread > 1e-6);
}

/**
 * For each count of rows, how far across each row's sample lies, from 0 to 1. It is a golden-ratio lattice evened out
 * so that every row and every column holds one sample, which measures the level and upright edges of buildings finely.
 */
const lattices = new Map<number, number[]>();

function latticeOf(rows: number): number[] {
  const known = lattices.get(rows);
  if (known) return known;
  const turns = range(rows).map((row) => (row - (rows - 1) / 2) * GOLDEN_RATIO);
  const offsets = turns.map((turn) => turn - Math.round(turn));
  const lattice = offsets.map((offset) => (offsets.filter((other) => other < offset).length + 0.5) / rows);
  lattices.set(rows, lattice);
  return lattice;
}

function sampleFace({ box, spread, mirrored, inBox }: Face, count: number, eye: Point3): Sample[] {
  const perRow = mirrored ? 2 : 1;
  const rows = Math.max(1, Math.ceil(count / perRow - 1e-6));
  const samples: Sample[] = [];
  const add = (across: number, up: number) => {
    const at = onSolid(box, inBox(across, up));
    const weight = apparentSize(spread / rows / perRow, eye, at);
    samples.push({ x: at.x, y: at.y, z: at.z, across, up, weight, hidden: false });
  };
  latticeOf(rows).forEach((offset, row) => {
    const up = (row + 0.5) / rows - 0.5;
    if (mirrored) add(-offset / 2, up);
    add(mirrored ? offset / 2 : offset - 0.5, up);
  });
  return samples;
}

/** Whether another of the suit's own boxes is in the way, as its shoulders are of its hips from above. */
function covers(box: Solid, eye: Point3, sample: Sample): boolean {
  const level = Math.min(box.at.y + box.size.y, Math.max(box.at.y, sample.y));
  const towardsEye = (level - sample.y) / (eye.y - sample.y);
  if (!(towardsEye > -1e-9 && towardsEye < 1)) return false;
  // The ray gets to the box's level here. If it has passed the box by then, it need not be cast.
  const x = sample.x + (eye.x - sample.x) * towardsEye - box.at.x;
  const z = sample.z + (eye.z - sample.z) * towardsEye - box.at.z;
  const hasPassed = x * x + z * z > box.radius ** 2 && x * (eye.x - sample.x) + z * (eye.z - sample.z) > 0;
  return !hasPassed && stopsRay(box, eye, sample);
}

/** Samples of the faces turned to the eye, face by face, spread by how large each face looks from there. */
export function* samplesOf(silhouette: Solid[], eye: Point3): Generator<Sample[]> {
  const faces = silhouette.flatMap((box, index) =>
    facesTurnedTo(eye, box, silhouette[index - 1], silhouette[index + 1]),
  );
  const sizeOf = ({ box, spread, inBox }: Face) => apparentSize(spread, eye, onSolid(box, inBox(0, 0)));
  // Each face is rounded up to whole rows, so room is kept for that.
  const density = (MOST_SAMPLES - faces.length * 2) / sum(faces.map(sizeOf));
  for (const face of faces) {
    const others = silhouette.filter((box) => box !== face.box);
    yield sampleFace(face, sizeOf(face) * density, eye).filter(
      (sample) => !others.some((box) => covers(box, eye, sample)),
    );
  }
}
