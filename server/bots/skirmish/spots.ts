import { ahead, type Point } from '#shared/geometry/measure';
import { bodyOfPiece } from '#shared/geometry/piece';
import { ambushWaters } from '#shared/skirmish/ambush/spots';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { DeployPrompt } from '#shared/skirmish/prompts';
import type { Random } from '../bot';
import { between, oneOf } from '../luck';

const somewhereAround = (luck: Random, centre: Point, reach: number) =>
  ahead(centre, between(luck, 0, 360), reach * Math.sqrt(luck()));

/** A point on the ground that a prompt offers. Only the planner can say whether the unit fits there. */
export function anySpot(battle: Battle, { purpose, zone, near }: DeployPrompt, unit: Unit, luck: Random): Point {
  if (near) return somewhereAround(luck, oneOf(luck, near.corners), near.reach);
  const waters = purpose === 'ambush' || purpose === 'infiltrate' ? ambushWaters(battle, unit) : null;
  if (!waters?.length) return { x: between(luck, zone.from.x, zone.to.x), z: between(luck, zone.from.z, zone.to.z) };
  const { centre, radius } = bodyOfPiece(oneOf(luck, waters)).outline;
  return somewhereAround(luck, centre, radius);
}
