import { isRefusal } from '#shared/engine/refusal';
import { blockersBetween } from '#shared/geometry/blockers';
import { bearing, distance, type Point, type Point3 } from '#shared/geometry/measure';
import { stopsRay } from '#shared/geometry/rays';
import { samplesOf } from '#shared/geometry/samples';
import { eyeOf, silhouetteOf } from '#shared/geometry/silhouette';
import type { Solid } from '#shared/geometry/solid';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { footingOnTerrain } from '#shared/skirmish/movement/footing';
import type { BattleView } from '#shared/skirmish/prompts';
import { hasInArc } from '#shared/skirmish/sight/facing';
import { type CoverRuling, screensBetween, sighting } from '#shared/skirmish/sight/sight';
import type { UnitId } from '#shared/skirmish/terms';
import { SUIT_LIKE } from '#shared/skirmish/types/unit-type';
import {
  areEnemies,
  bodyOf,
  enemiesOf,
  miniatureOf,
  posed,
  sheetOf,
  touchingDistance,
  unitOf,
} from '#shared/skirmish/units';
import { type Posture, supposing } from './supposing';

/** The evidence for a cover ruling: the very spots that were sampled, and what stopped the rays to them. */
export interface SightAdvice {
  samples: (Point3 & { hidden: boolean })[];
  silhouette: Solid[];
  blockers: Solid[];
}

export function adviseSight(now: BattleView, id: UnitId, targetId: UnitId, ghost: Posture | null): SightAdvice {
  const battle = supposing(now, id, ghost);
  const [unit, target] = [unitOf(battle, id), unitOf(battle, targetId)];
  const [looker, seen] = [bodyOf(battle, unit), bodyOf(battle, target)];
  const around = screensBetween(battle, unit, target);
  const solids = blockersBetween(looker, seen, around).map(({ solid }) => solid);
  const [eye, silhouette] = [eyeOf(looker), silhouetteOf(seen)];
  const rays = [...samplesOf(silhouette, eye)].flat().map(({ x, y, z }) => ({
    at: { x, y, z },
    stoppedBy: solids.filter((solid) => stopsRay(solid, eye, { x, y, z })),
  }));
  return {
    samples: rays.map(({ at, stoppedBy }) => ({ ...at, hidden: stoppedBy.length > 0 })),
    silhouette,
    blockers: [...new Set(rays.flatMap(({ stoppedBy }) => stoppedBy))],
  };
}

/** Null where no suit could stand. */
export type FieldCover = CoverRuling['cover'] | null;

const MOST_EXPOSED_FIRST = ['unobstructed', 'in-cover', 'obstructed', 'no-sight'] as const;

function coverFrom(battle: Battle, lookers: Unit[], suit: Unit, at: Point): FieldCover {
  const footing = footingOnTerrain(battle, suit, at);
  if (isRefusal(footing)) return null;
  let least: number = MOST_EXPOSED_FIRST.length - 1;
  for (const looker of lookers.filter((each) => hasInArc(battle, each, at))) {
    const there = posed(suit, { ...at, y: footing.y, facing: bearing(at, looker.pose) });
    if (distance(looker.pose, at) < touchingDistance(battle, looker, there)) return null;
    least = Math.min(least, MOST_EXPOSED_FIRST.indexOf(sighting(battle, looker, there).cover));
    if (least === 0) break;
  }
  return MOST_EXPOSED_FIRST[least] ?? null;
}

export interface FieldRequest {
  unit: UnitId;
  ghost: Posture | null;
  seenBy: 'unit' | 'enemies';
}

/** A plain suit stands in for whoever might come into its Sight. */
function withStranger(battle: Battle, like: Unit): [Battle, Unit] {
  const plain = { type: 'suit' as const, build: SUIT_LIKE.build, abilities: [] };
  const stranger = { ...sheetOf(battle, like), miniature: miniatureOf(battle, like), ...plain };
  const seat = battle.sides.findIndex((_, other) => areEnemies(battle, { seat: other }, like));
  return [
    { ...battle, terms: { ...battle.terms, sheets: { ...battle.terms.sheets, stranger } } },
    { ...like, id: 'stranger', seat, altitude: null, effects: [] },
  ];
}

/** For each spot, a suit's cover from this unit, or the least that this unit would have there from any enemy. */
export function coverAt(now: BattleView, { unit: id, ghost, seenBy }: FieldRequest, spots: Point[]) {
  const began = performance.now();
  const supposed = supposing(now, id, ghost);
  const unit = unitOf(supposed, id);
  const [battle, suit] = seenBy === 'unit' ? withStranger(supposed, unit) : [supposed, unit];
  const lookers = seenBy === 'unit' ? [unit] : enemiesOf(battle, unit);
  return { covers: spots.map((at) => coverFrom(battle, lookers, suit, at)), milliseconds: performance.now() - began };
}
