import { type Refusal, refuse } from '../../engine/refusal';
import { ahead, distance, type Pose, within } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { checkMorale } from '../morale/checks';
import { slowing } from '../movement/allowance';
import { firstCollision, haltWithin, roomToEdge } from '../movement/contact';
import { perchOf, strangersTo } from '../movement/footing';
import { isSolid } from '../movement/levels';
import type { MovePlan } from '../movement/move-plan';
import { crossings } from '../movement/passage';
import { journeyTo } from '../movement/room';
import { speedOf } from '../movement/speed';
import type { Journey } from '../movement/travel';
import type { Action } from '../play';
import { hasDone, record } from '../turn/budget';
import { enemiesOf, inSpace, isFielded, nameOf, posed, touchingDistance, withUnit } from '../units';
import { isRiding } from './space-rules';

export interface SpaceDrift extends Journey {
  /** The unit or piece that it runs into. */
  collision: string | undefined;
  atEdge: boolean;
}

/** Where a unit would Drift if nothing else moved first (space.drift, r.drift-boost, r.drift-edge). Null if it has no Drift. */
export function comingDrift(battle: Battle, unit: Unit): SpaceDrift | null {
  const heading = unit.drift;
  if (heading === null || !isFielded(unit) || isRiding(unit)) return null;

  const { inches: move } = speedOf(battle, unit, 'move');
  const { share, reasons } = slowing(battle, unit, ahead(unit.pose, heading, move));
  const room = roomToEdge(battle, unit, heading);
  const length = Math.min(move * share, room);
  const end = ahead(unit.pose, heading, length);

  const perch = perchOf(battle, unit);
  const solids = crossings(battle, unit, end).filter(({ piece }) => isSolid(piece) && piece !== perch?.piece);
  const collision = firstCollision(battle, unit, end, strangersTo(battle, unit), solids);
  const halt = haltWithin(battle, unit, heading, collision?.after ?? length);
  return {
    ...journeyTo(unit, halt),
    gait: 'drift',
    reasons,
    collision: collision?.id,
    atEdge: !collision && within(room, move * share),
  };
}

/** space.block-path: the enemies that would Drift into a unit if it stood there. */
function pathsBlockedAt(battle: Battle, unit: Unit, pose: Pose): Unit[] {
  const mayReach = (enemy: Unit) =>
    enemy.drift !== null &&
    distance(enemy.pose, pose) < speedOf(battle, enemy, 'move').inches + touchingDistance(battle, unit, enemy);
  return enemiesOf(battle, unit).filter(
    (enemy) => mayReach(enemy) && comingDrift(withUnit(battle, posed(unit, pose)), enemy)?.collision === unit.id,
  );
}

/** The enemies in whose way a move ends. A Charge is in nobody's way whom it fights, since the fight stops them. */
export const pathsBlockedBy = (battle: Battle, unit: Unit, { gait, to, charges }: MovePlan): Unit[] =>
  gait === 'turn' || !inSpace(battle) ? [] : pathsBlockedAt(battle, unit, to).filter(({ id }) => !charges.includes(id));

/** The Morale Check that such a move needs, if it is one. */
export function dareToBlock(battle: Battle, unit: Unit, plan: MovePlan): Action['dare'] | Refusal {
  const [enemy] = pathsBlockedBy(battle, unit, plan);
  if (!enemy) return undefined;
  if (hasDone(unit, 'balked'))
    return refuse(`${nameOf(battle, unit)} will not stand in the Drift path of ${nameOf(battle, enemy)} this turn.`);
  return (play) => {
    if (checkMorale(play, unit, 'drift-path')) return true;
    record(unit, 'balked');
    return false;
  };
}
