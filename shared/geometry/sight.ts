import { blockersBetween, type Blocker, type Surroundings } from './blockers';
import type { Point3 } from './measure';
import { Picture, type Extent } from './picture';
import type { PieceGeometry } from './piece';
import { stopsRay } from './rays';
import { samplesOf, type Sample } from './samples';
import { eyeOf, silhouetteOf, type Body } from './silhouette';
import { cornersOf, type Solid } from './solid';

export interface SightLine<Owner> {
  /** The share of the target's silhouette that the eye cannot see, from 0 to 1. */
  hidden: number;
  /** The pieces and units that were found to hide some of it. */
  hiddenBy: Owner[];
}

/** A blocker whose extent in the picture meets the target's. */
type Suspect<Owner> = Blocker<Owner> & { extent: Extent };

/** One side of the convex hull of a face's samples, by the monotone chain. */
function sideOfRim(samples: Sample[], turn: 1 | -1): Sample[] {
  const rim: Sample[] = [];
  for (const next of samples) {
    while (rim.length > 1) {
      const a = rim[rim.length - 2] ?? next;
      const b = rim[rim.length - 1] ?? next;
      const bend = (b.up - a.up) * (next.across - a.across) - (b.across - a.across) * (next.up - a.up);
      if (bend * turn > 0) break;
      rim.pop();
    }
    rim.push(next);
  }
  return rim;
}

/** Below this many samples, finding their rim costs more than the rays it saves. */
const WORTH_A_RIM = 16;

/**
 * Marks the samples that a solid hides, and says whether there were any.
 * A convex solid casts a convex shadow: once it stops the rays to the rim of some samples, it stops all inside.
 */
function shade(samples: Sample[], eye: Point3, solid: Solid): boolean {
  const isHidden = (sample: Sample) => (sample.hidden ||= stopsRay(solid, eye, sample));
  if (samples.length < WORTH_A_RIM) return samples.filter(isHidden).length > 0;
  const clear = [...sideOfRim(samples, 1), ...sideOfRim(samples, -1)].filter((sample) => !isHidden(sample));
  if (clear.length === 0) {
    for (const sample of samples) sample.hidden = true;
    return true;
  }
  const inner = samples.filter((sample) => !clear.includes(sample));
  return shade(inner, eye, solid);
}

function shadeSamples<Owner>(
  faces: Iterable<Sample[]>,
  eye: Point3,
  picture: Picture,
  suspects: Suspect<Owner>[],
  atAGlance: boolean,
) {
  const hiddenBy = new Set<Owner>();
  let hidden = 0;
  let visible = 0;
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
    if (atAGlance && visible > 0) break;
  }
  // Rounding drops the noise of the sums; a visible speck must still leave the share short of 1.
  const share = hidden && Math.round((hidden / (hidden + visible)) * 1e6) / 1e6;
  return { hidden: visible > 0 ? Math.min(0.999999, share) : share, hiddenBy: [...hiddenBy] };
}

/** How much of the target is hidden from the looker's eye, whichever way the looker faces. */
export function sightLine<Piece extends PieceGeometry, Other extends Body>(
  looker: Body,
  target: Body,
  surroundings: Surroundings<Piece, Other>,
  atAGlance = false,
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
  return shadeSamples(samplesOf(silhouette, eye), eye, picture, suspects, atAGlance);
}

/** Whether any of the target shows. It is quicker than the share, as it stops at the first part that does. */
export const isInView = (looker: Body, target: Body, surroundings: Surroundings<PieceGeometry, Body>): boolean =>
  sightLine(looker, target, surroundings, true).hidden < 1;
