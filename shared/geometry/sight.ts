import { distance, distanceToSegment, toLocal, type Point3 } from './measure';
import { Picture, type Extent } from './picture';
import { bodyOfPiece, type PieceGeometry } from './piece';
import { stopsRay } from './rays';
import { samplesOf, type Sample } from './samples';
import { eyeOf, silhouetteOf, type Body } from './silhouette';
import { cornersOf, type Solid } from './solid';

/** Everything that may stand between two units. */
export interface Surroundings<Piece extends PieceGeometry, Other extends Body> {
  pieces: readonly Piece[];
  others: readonly Other[];
}

export interface Blocker<Owner> {
  solid: Solid;
  owner: Owner;
}

export interface SightLine<Owner> {
  /** The share of the target's silhouette that the eye cannot see, from 0 to 1. */
  hidden: number;
  /** The pieces and units that were found to hide some of it. */
  hiddenBy: Owner[];
}

/** The base is over the middle of a tree or a ruined wall, or the suit's own middle is in a large one. */
export function standsAmong({ pose, radius }: Body, solid: Solid): boolean {
  const apart = distance(pose, solid.at);
  if (apart >= Math.max(radius, solid.radius)) return false;
  const { x, z } = toLocal(pose, solid.at, solid.rotation);
  return apart < radius || (Math.abs(x) < solid.size.x / 2 && Math.abs(z) < solid.size.z / 2);
}

/** The solids close enough to the line to matter. Trees and ruined walls that either base stands among do not. */
export function blockersBetween<Piece extends PieceGeometry, Other extends Body>(
  looker: Body,
  target: Body,
  { pieces, others }: Surroundings<Piece, Other>,
): Blocker<Piece | Other>[] {
  const nearLine = (at: Body['pose'] | Point3, radius: number) =>
    distanceToSegment(at, looker.pose, target.pose) < radius + target.radius;
  const blockers: Blocker<Piece | Other>[] = [];
  for (const owner of pieces) {
    const { role, solids } = bodyOfPiece(owner);
    for (const solid of solids) {
      if (!nearLine(solid.at, solid.radius)) continue;
      if (role === 'screen' && (standsAmong(looker, solid) || standsAmong(target, solid))) continue;
      blockers.push({ solid, owner });
    }
  }
  for (const owner of others) {
    if (nearLine(owner.pose, owner.radius)) blockers.push(...silhouetteOf(owner).map((solid) => ({ solid, owner })));
  }
  return blockers;
}

/** The samples on the convex hull of a face's samples, by the monotone chain. */
function rimOf(samples: Sample[]): Sample[] {
  if (samples.length < 5) return samples;
  const chain = (turn: number) => {
    const rim: Sample[] = [];
    for (const next of samples) {
      for (let a = rim.at(-2), b = rim.at(-1); a && b; a = rim.at(-2), b = rim.at(-1)) {
        const bend = (b.up - a.up) * (next.across - a.across) - (b.across - a.across) * (next.up - a.up);
        if (bend * turn > 0) break;
        rim.pop();
      }
      rim.push(next);
    }
    return rim;
  };
  return [...chain(1), ...chain(-1).slice(1, -1)];
}

/** A convex solid casts a convex shadow: once it stops the rays to the rim of some samples, it stops all inside. */
function shade(samples: Sample[], eye: Point3, solid: Solid): boolean {
  for (let open = samples; open.length > 0;) {
    const clear = rimOf(open).filter((sample) => !(sample.hidden ||= stopsRay(solid, eye, sample)));
    if (clear.length === 0) {
      for (const sample of open) sample.hidden = true;
      return true;
    }
    open = open.filter((sample) => !clear.includes(sample));
  }
  return false;
}

type Suspect<Owner> = Blocker<Owner> & { extent: Extent };

function shadeSamples<Owner>(faces: Sample[][], eye: Point3, picture: Picture, suspects: Suspect<Owner>[]) {
  const hiddenBy = new Set<Owner>();
  let [hidden, visible] = [0, 0];
  for (const face of faces) {
    const seen = face.map((sample) => picture.see(sample));
    for (const { solid, owner, extent } of suspects) {
      const behind = face.filter((sample, index) => !sample.hidden && seen[index] && extent.holds(seen[index]));
      if (shade(behind, eye, solid)) hiddenBy.add(owner);
    }
    for (const sample of face) {
      if (sample.hidden) hidden += sample.weight;
      else visible += sample.weight;
    }
  }
  // Rounding drops the noise of the sum; a visible speck must still leave the share short of 1.
  const share = hidden && Math.round((hidden / (hidden + visible)) * 1e6) / 1e6;
  return { hidden: visible > 0 ? Math.min(0.999999, share) : share, hiddenBy: [...hiddenBy] };
}

/** How much of the target is hidden from the looker's eye, whichever way the looker faces. */
export function sightLine<Piece extends PieceGeometry, Other extends Body>(
  looker: Body,
  target: Body,
  surroundings: Surroundings<Piece, Other>,
): SightLine<Piece | Other> {
  const blockers = blockersBetween(looker, target, surroundings);
  if (blockers.length === 0) return { hidden: 0, hiddenBy: [] };

  const eye = eyeOf(looker);
  const picture = new Picture(eye, target.pose);
  const silhouette = silhouetteOf(target);
  const targetExtent = picture.extentOf(silhouette);
  const suspects: Suspect<Piece | Other>[] = [];
  for (const { solid, owner } of blockers) {
    const extent = picture.extentOf([solid], targetExtent.farthest);
    if (!extent.meets(targetExtent)) continue;
    const hidesAll =
      extent.spans(targetExtent) &&
      silhouette.every((box) => cornersOf(box).every((corner) => stopsRay(solid, eye, corner)));
    if (hidesAll) return { hidden: 1, hiddenBy: [owner] };
    suspects.push({ solid, owner, extent });
  }
  if (suspects.length === 0) return { hidden: 0, hiddenBy: [] };
  return shadeSamples(samplesOf(silhouette, eye), eye, picture, suspects);
}
