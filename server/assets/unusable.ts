import { MOST_UPLOAD_TRIANGLES } from '#shared/protocol/assets';

/** Thrown from deep in a reader, with a sentence fit to show a player. `convert` turns it into a refusal. */
export class Unusable extends Error {}

export const grouped = (count: number): string => count.toLocaleString('en');

export function limitTriangles(count: number): void {
  if (count <= MOST_UPLOAD_TRIANGLES) return;
  const limit = grouped(MOST_UPLOAD_TRIANGLES);
  throw new Unusable(`The model has more than the limit of ${limit} triangles. Decimate it, and try again.`);
}

export const damaged = (how: string): Unusable => new Unusable(`The model is cut off or damaged: ${how}.`);
