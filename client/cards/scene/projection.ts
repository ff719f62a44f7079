import { type PerspectiveCamera, Plane, Quaternion, Ray, Vector3 } from 'three';
import type { Room } from './framing';
import { CARD, type Pose, type Spot } from './spread';

export interface Eye {
  camera: PerspectiveCamera;
  room: Room;
}

export interface Pixel {
  x: number;
  y: number;
}

/** A card in space. At rest its face is towards +z. */
export interface Bearing {
  position: Vector3;
  rotation: Quaternion;
  size: number;
}

const NORMAL = new Vector3(0, 0, 1);
const FLAT = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), -Math.PI / 2);
const MAT = new Plane(new Vector3(0, 1, 0));
const CORNERS = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
] as const;

export function bearingOf({ x, y = 0, z, held, size, turn }: Pose, { camera, room }: Eye): Bearing {
  const rotation = new Quaternion().setFromAxisAngle(NORMAL, -turn).premultiply(held ? camera.quaternion : FLAT);
  if (!held) return { position: new Vector3(x, y, z), rotation, size };
  // A little short of the table, so that a card which is played is seen to come down.
  const depth = camera.position.y * 0.88;
  const pixel = (2 * depth * Math.tan((camera.fov * Math.PI) / 360)) / room.height;
  const position = new Vector3((x - room.width / 2) * pixel, (room.height / 2 - z) * pixel, -depth);
  return { position: position.applyMatrix4(camera.matrixWorld), rotation, size: size * pixel };
}

function project(point: Vector3, { camera, room }: Eye): Pixel {
  const { x, y } = point.project(camera);
  return { x: ((1 + x) * room.width) / 2, y: ((1 - y) * room.height) / 2 };
}

export const pixelOf = ({ x, y = 0, z, held }: Spot, eye: Eye): Pixel =>
  held ? { x, y: z } : project(new Vector3(x, y, z), eye);

/** Clockwise on the screen. */
export const outlineOf = ({ position, rotation, size }: Bearing, eye: Eye): Pixel[] =>
  CORNERS.map(([right, up]) =>
    project(
      new Vector3(right, up * CARD.height, 0)
        .multiplyScalar(size / 2)
        .applyQuaternion(rotation)
        .add(position),
      eye,
    ),
  );

export const covers = (outline: Pixel[], { x, y }: Pixel): boolean =>
  outline.every((from, corner) => {
    const to = outline[(corner + 1) % outline.length] ?? from;
    return (to.x - from.x) * (y - from.y) >= (to.y - from.y) * (x - from.x);
  });

export function spotUnder({ x, y }: Pixel, { camera, room }: Eye): Spot | null {
  const through = new Vector3((2 * x) / room.width - 1, 1 - (2 * y) / room.height, 0).unproject(camera);
  return new Ray(camera.position, through.sub(camera.position).normalize()).intersectPlane(MAT, new Vector3());
}
