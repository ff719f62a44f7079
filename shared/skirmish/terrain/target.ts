import { rankedBy } from '../../engine/collections';
import { type Refusal, refuse } from '../../engine/refusal';
import { distance, type Point } from '../../geometry/measure';
import { bodyOfPiece, type PieceBody } from '../../geometry/piece';
import { isInView } from '../../geometry/sight';
import type { Body } from '../../geometry/silhouette';
import type { Battle, Unit } from '../battle';
import { hasInArc, tooDark } from '../sight/facing';
import type { SeenEnemy } from '../sight/targets';
import { bodyOf, gapBetween, inSpace } from '../units';
import { standInFor } from './stand-in';
import { standingField } from './standing';

/** What has to be seen of a piece, at one of a few spots on it. */
const POST = { radius: 0.25, shortest: 0.3 };

function spotsOn({ outline }: PieceBody, from: Point): Point[] {
  const rim = outline.edges.flatMap(([start, end]) => [start, { x: (start.x + end.x) / 2, z: (start.z + end.z) / 2 }]);
  return [outline.centre, ...rankedBy(rim, (spot) => -distance(from, spot))].filter(
    (spot) => distance(from, spot) > POST.radius * 2,
  );
}

/** terrain.target: a piece is in Sight if any of it is, and has no cover however little that is. */
export function pieceInSight(battle: Battle, unit: Unit, id: string): SeenEnemy | Refusal {
  const field = standingField(battle);
  const piece = field.pieces.find((each) => each.id === id);
  if (!battle.terms.options.shootTerrain) return refuse('At this table, terrain cannot be shot at.');
  if (!piece) return refuse('No such piece is standing.');
  if (!piece.structure) return refuse(`${piece.name} cannot be destroyed.`);

  const target = standInFor(battle, piece);
  const gap = gapBetween(battle, unit, target);
  const dark = tooDark(battle, unit, gap);
  if (dark) return refuse(`The ${piece.name} is hidden by ${dark}.`);

  const body = bodyOfPiece(piece);
  const spots = spotsOn(body, unit.pose).filter((spot) => hasInArc(battle, unit, spot));
  if (spots.length === 0) return refuse(`The ${piece.name} is outside the Sight Arc.`);

  const around = { pieces: field.pieces.filter((other) => other !== piece), others: [] };
  const post = (spot: Point): Body => ({
    pose: { ...spot, y: 0, facing: 0 },
    radius: POST.radius,
    height: Math.max(POST.shortest, body.top),
    shape: 'cluster',
  });
  const shows = (spot: Point) => isInView(bodyOf(battle, unit), post(spot), around);
  if (unit.altitude !== 'high' && !inSpace(battle) && !spots.some(shows))
    return refuse(`The ${piece.name} is wholly hidden.`);
  return {
    target,
    distance: gap,
    inArc: true,
    hidden: 0,
    cover: 'in-cover',
    reasons: ['terrain defends with plain Armour'],
  };
}
