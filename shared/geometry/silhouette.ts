import type { Point3, Pose } from './measure';
import { solid, type Solid } from './solid';

/** A unit as far as measuring goes. */
export interface Body {
  pose: Pose;
  /** Of its base. */
  radius: number;
  height: number;
  shape: BodyShape;
}

/** Legs, torso with arms, and head, as shares of the height. A miniature's looks never change them. */
export const SUIT_SILHOUETTE = [
  { bottom: 0, top: 0.52, width: 0.42, depth: 0.26 },
  { bottom: 0.52, top: 0.86, width: 0.58, depth: 0.28 },
  { bottom: 0.86, top: 1, width: 0.16, depth: 0.16 },
] as const;

/** The boxes of other bodies, lowest first. Their widths and depths are shares of the base's diameter. */
const OTHER_SILHOUETTES = {
  hull: [
    { bottom: 0, top: 0.6, width: 0.48, depth: 0.76 },
    { bottom: 0.6, top: 1, width: 0.32, depth: 0.36 },
  ],
  wings: [
    { bottom: 0.2, top: 0.64, width: 0.64, depth: 0.6 },
    { bottom: 0.64, top: 1, width: 0.14, depth: 0.6 },
  ],
  bulk: [
    { bottom: 0, top: 0.3, width: 0.38, depth: 0.35 },
    { bottom: 0.3, top: 0.8, width: 0.72, depth: 0.66 },
    { bottom: 0.8, top: 1, width: 0.3, depth: 0.3 },
  ],
  cluster: [{ bottom: 0, top: 1, width: 0.64, depth: 0.64 }],
} as const;

export const BODY_SHAPES = ['suit', 'hull', 'wings', 'bulk', 'cluster'] as const;
export type BodyShape = (typeof BODY_SHAPES)[number];

const EYE_LEVEL = 0.92;

export const eyeOf = ({ pose, height }: Body): Point3 => ({ x: pose.x, y: pose.y + height * EYE_LEVEL, z: pose.z });

export function silhouetteOf({ pose, radius, height, shape }: Body): Solid[] {
  const [boxes, across] = shape === 'suit' ? [SUIT_SILHOUETTE, height] : [OTHER_SILHOUETTES[shape], radius * 2];
  return boxes.map(({ bottom, top, width, depth }) =>
    solid({
      shape: 'box',
      at: { x: pose.x, y: pose.y + bottom * height, z: pose.z },
      size: { x: width * across, y: (top - bottom) * height, z: depth * across },
      rotation: pose.facing,
    }),
  );
}
