import { Plane, Ray, Vector3, type Camera } from 'three';
import { bestBy } from '#shared/engine/collections';
import type { MapPiece } from '#shared/formats/map';
import type { Point, Point3 } from '#shared/geometry/measure';
import { clearance } from '#shared/geometry/outline';
import { pick, rayThrough, type Pointed } from '../../table/input/picking';
import { solidsHit } from '../../table/surface';
import { areaOf, bodyOf, type Layout } from '../edits/layout';
import type { Pixel } from './pointing';

/** The pointer, with all that the editor's gestures ask of it. */
export interface Aim extends Pointed {
  ray: Ray;
  pixel: Pixel;
  shift: boolean;
  /** Alt lets go of the grid. */
  free: boolean;
  touch: boolean;
  pixelOf(point: Point3): Pixel;
}

const UP = new Vector3(0, 1, 0);
const FAR = 500;

export function aimOf(camera: Camera, surface: HTMLElement, event: PointerEvent): Aim {
  const { left, top, width, height } = surface.getBoundingClientRect();
  return {
    ...pick(camera, surface, event),
    ray: rayThrough(camera, surface, event),
    pixel: { x: event.clientX - left, y: event.clientY - top },
    shift: event.shiftKey,
    free: event.altKey,
    touch: event.pointerType === 'touch',
    pixelOf(point) {
      const { x, y } = new Vector3().copy(point).project(camera);
      return { x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2 };
    },
  };
}

export function pixelsFrom({ pixel, pixelOf }: Aim, point: Point3): number {
  const { x, y } = pixelOf(point);
  return Math.hypot(x - pixel.x, y - pixel.y);
}

/** A finger is allowed to be further off, unless it must be `exact`. */
export const isOn = (aim: Aim, point: Point3, exact = false): boolean =>
  pixelsFrom(aim, point) <= (exact ? 6 : aim.touch ? 18 : 10);

export const atLevel = (ray: Ray, y: number): Vector3 =>
  ray.intersectPlane(new Plane(UP, -y), new Vector3()) ?? ray.at(FAR, new Vector3()).setY(y);

/** How high the pointer is on an upright line. */
export function heightAt(ray: Ray, { x, z }: Point): number {
  const facing = new Plane().setFromNormalAndCoplanarPoint(
    ray.direction.clone().setY(0).normalize(),
    new Vector3(x, 0, z),
  );
  return ray.intersectPlane(facing, new Vector3())?.y ?? 0;
}

export interface Hit {
  index: number;
  piece: MapPiece;
  at: Vector3;
}

/** Nearest first. */
export const hitsAlong = (ray: Ray, { pieces, kit }: Layout): Hit[] =>
  pieces
    .flatMap((piece, index) => {
      const at = solidsHit(bodyOf(piece, kit).solids, ray);
      return at ? [{ index, piece, at }] : [];
    })
    .toSorted((a, b) => a.at.distanceTo(ray.origin) - b.at.distanceTo(ray.origin));

/** What stands in the way, or else the smallest piece that covers that spot of the mat. */
export function pieceUnder({ ray }: Aim, layout: Layout): Hit | undefined {
  const at = atLevel(ray, 0);
  const lying = layout.pieces
    .map((piece, index) => ({ index, piece, at }))
    .filter(({ piece }) => clearance(bodyOf(piece, layout.kit).outline, at) <= 0);
  return hitsAlong(ray, layout)[0] ?? bestBy(lying.toReversed(), ({ piece }) => -areaOf(piece, layout.kit));
}
