import type { Point3, Pose } from './measure';
import { solid, type Solid } from './solid';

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
