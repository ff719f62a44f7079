import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Battle } from '../battle';
import { arrive } from '../placing/arrive';
import { type Placement, planPlacement } from '../placing/plan';
import { placementFrame } from '../placing/request';
import { note, type Play } from '../play';
import type { Force, Terms } from '../terms';
import { nameOf, unitOf } from '../units';
import { freshBattle } from './muster';

type Spot = NonNullable<Force['placed']>[number];

const spotsIn = ({ forces }: Terms): Spot[] => forces.flatMap(({ placed = [] }) => placed);

function plan(battle: Battle, { unit: id, facing, ...at }: Spot): Placement | Refusal {
  const unit = unitOf(battle, id);
  if (unit.status !== 'undeployed') return refuse('It is placed twice, or starts aboard another unit.');
  return planPlacement(battle, placementFrame(battle, 'deploy', [unit]).prompt, { unit: id, at, facing });
}

export function whyMisplaced(terms: Terms): Refusal | undefined {
  const battle = freshBattle(terms);
  for (const spot of spotsIn(terms)) {
    const [unit, placement] = [unitOf(battle, spot.unit), plan(battle, spot)];
    if (isRefusal(placement))
      return refuse(`${nameOf(battle, unit)} cannot start at ${spot.x}, ${spot.z}. ${placement.refused}`);
    Object.assign(unit, { pose: placement.pose, altitude: placement.altitude, status: 'fielded' });
  }
  return undefined;
}

/** A rolled atmosphere may cover a unit's spot. Then it deploys like any other. */
export function placeAsWritten(play: Play): void {
  for (const spot of spotsIn(play.state.terms)) {
    const placement = plan(play.state, spot);
    if (isRefusal(placement)) note(play, unitOf(play.state, spot.unit), `must deploy instead. ${placement.refused}`);
    else arrive(play, placement, 'deploy');
  }
}
