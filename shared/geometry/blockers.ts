import { cachedByIdentity } from '../engine/collections';
import { distance, GRAIN, toLocal, type Point } from './measure';
import { bodyOfPiece, type PieceGeometry } from './piece';
import { silhouetteOf, type Body } from './silhouette';
import type { Solid } from './solid';

/** Everything that may stand between two units. */
export interface Surroundings<Piece extends PieceGeometry, Other extends Body> {
  pieces: readonly Piece[];
  others: readonly Other[];
}

export interface Blocker<Owner> {
  solid: Solid;
  owner: Owner;
}

/** The base is over the middle of a tree or a ruined wall, or the suit's own middle is in a large one. */
export function standsAmong({ pose, radius }: Body, solid: Solid): boolean {
  const apart = distance(pose, solid.at);
  if (apart >= Math.max(radius, solid.radius)) return false;
  const { x, z } = toLocal(pose, solid.at, solid.rotation);
  return apart < radius || (Math.abs(x) < solid.size.x / 2 && Math.abs(z) < solid.size.z / 2);
}

/** Says whether a circle may reach into the wedge from the eye to the target's base, as seen from above. */
export function wedgeBetween(
  { pose: { x, z } }: Pick<Body, 'pose'>,
  target: Body,
): (centre: Point, radius: number) => boolean {
  const length = Math.max(GRAIN, distance({ x, z }, target.pose));
  const forwardX = (target.pose.x - x) / length;
  const forwardZ = (target.pose.z - z) / length;
  const widening = target.radius / Math.sqrt(Math.max(GRAIN, length ** 2 - target.radius ** 2));
  const end = length + target.radius;
  return (centre, radius) => {
    const along = (centre.x - x) * forwardX + (centre.z - z) * forwardZ;
    const aside = (centre.x - x) * forwardZ - (centre.z - z) * forwardX;
    return along + radius > 0 && along - radius < end && Math.abs(aside) - radius < widening * (along + radius);
  };
}

/** Every ruling goes through all of a table's pieces, so those that can hide anything are listed once. */
const screensAmong = cachedByIdentity((pieces: readonly PieceGeometry[]) =>
  pieces.flatMap((owner, place) => {
    const { role, solids, outline, reach } = bodyOfPiece(owner);
    return solids.length > 0 && owner.blocksSight !== false
      ? { place, role, solids, centre: outline.centre, reach }
      : [];
  }),
);

/** The solids close enough to the line to matter. Trees and ruined walls that either base stands among do not. */
export function blockersBetween<Piece extends PieceGeometry, Other extends Body>(
  looker: Body,
  target: Body,
  { pieces, others }: Surroundings<Piece, Other>,
): Blocker<Piece | Other>[] {
  const inWedge = wedgeBetween(looker, target);
  const blockers: Blocker<Piece | Other>[] = [];
  for (const { place, role, solids, centre, reach } of screensAmong(pieces)) {
    if (!inWedge(centre, reach)) continue;
    for (const solid of solids) {
      if (!inWedge(solid.at, solid.radius)) continue;
      if (role === 'screen' && (standsAmong(looker, solid) || standsAmong(target, solid))) continue;
      blockers.push({ solid, owner: pieces[place]! });
    }
  }
  for (const owner of others) {
    if (!inWedge(owner.pose, owner.radius)) continue;
    for (const solid of silhouetteOf(owner)) blockers.push({ solid, owner });
  }
  return blockers;
}
