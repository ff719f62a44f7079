import { footOf, partsOf } from '#shared/geometry/piece';
import type { Placement } from '#shared/geometry/solid';
import type { Land } from '../lands';
import { planOf, type Plan } from '../plan';
import type { SceneryPiece } from '../scenery-piece';
import type { Sculpt } from '../sculpt';

/** All that a model is built from: the piece's own frame, in model inches, with its front towards +z. */
export interface Site extends Plan {
  sculpt: Sculpt;
  /** What blocks sight, which the model must fill. */
  parts: Placement[];
  land: Land;
}

export type Model = (site: Site) => void;

export function siteOf(piece: SceneryPiece, table: Sculpt, land: Land): Site {
  const plan = planOf(piece);
  return {
    ...plan,
    sculpt: table.moved([piece.at[0], footOf(piece), piece.at[1]], piece.rotation, plan.scale),
    parts: partsOf({ ...piece, size: [plan.width, plan.height, plan.depth] }),
    land,
  };
}
