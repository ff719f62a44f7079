import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Battle } from '../battle';
import { whyOffTable } from '../movement/footing';
import { arrive } from '../placing/arrive';
import { type Placement, planPlacement } from '../placing/plan';
import { placementFrame } from '../placing/request';
import { note, type Play } from '../play';
import type { Force, Terms } from '../terms';
import { nameOf, unitOf } from '../units';
import type { Fault } from './fault';
import { freshBattle } from './muster';

type Spot = NonNullable<Force['placed']>[number];

const spotsIn = ({ forces }: Terms): Spot[] => forces.flatMap(({ placed = [] }) => placed);

function plan(battle: Battle, { unit: id, facing, ...at }: Spot): Placement | Refusal {
  const unit = unitOf(battle, id);
  if (unit.status !== 'undeployed') return refuse('It is placed twice, or starts aboard another unit.');
  const { prompt } = placementFrame(battle, 'deploy', [unit]);
  return whyOffTable(battle, unit, at) ?? planPlacement(battle, prompt, { unit: id, at, facing });
}

export function placingFaults(terms: Terms): Fault[] {
  const battle = freshBattle(terms);
  return spotsIn(terms).flatMap((spot) => {
    const [unit, placement, { x, z }] = [unitOf(battle, spot.unit), plan(battle, spot), spot];
    if (isRefusal(placement)) {
      const refused = `${nameOf(battle, unit)} cannot start at ${x}, ${z}. ${placement.refused}`;
      return { refused, side: unit.seat, at: { x, z } };
    }
    Object.assign(unit, { pose: placement.pose, altitude: placement.altitude, status: 'fielded' });
    return [];
  });
}

/** A rolled atmosphere may cover a unit's spot. Then it deploys like any other. */
export function placeAsWritten(play: Play): void {
  for (const spot of spotsIn(play.state.terms)) {
    const placement = plan(play.state, spot);
    if (isRefusal(placement)) note(play, unitOf(play.state, spot.unit), `must deploy instead. ${placement.refused}`);
    else arrive(play, placement, 'deploy');
  }
}
