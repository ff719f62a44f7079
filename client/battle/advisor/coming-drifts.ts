import type { Pose } from '#shared/geometry/measure';
import type { Battle, Deed, Unit } from '#shared/skirmish/battle';
import { entersAtmosphere } from '#shared/skirmish/movement/travel';
import { nextToDrift } from '#shared/skirmish/space/drift';
import type { UnitId } from '#shared/skirmish/terms';
import { posed, withUnit } from '#shared/skirmish/units';

export interface ComingDrift {
  unit: UnitId;
  from: Pose;
  heading: number | null;
  to: Pose;
  /** The unit or piece that it runs into. */
  collision: string | undefined;
  intoAtmosphere: boolean;
}

const having = (unit: Unit, deeds: Deed[]): Unit => ({ ...unit, turn: { ...unit.turn, deeds } });

/** One side's Drifts in the referee's order, so that friends in formation are not said to collide. */
function driftsOf(now: Battle, seat: number): ComingDrift[] {
  let battle: Battle = { ...now, seat, units: now.units.map((unit) => having(unit, [])) };
  const drifts: ComingDrift[] = [];
  for (let next = nextToDrift(battle); next; next = nextToDrift(battle)) {
    const { unit, plan } = next;
    const { to, collision } = plan;
    const intoAtmosphere = entersAtmosphere(battle, unit, to);
    drifts.push({ unit: unit.id, from: unit.pose, heading: unit.drift, to, collision, intoAtmosphere });
    battle = withUnit(battle, having(posed(unit, to), ['drifted']));
  }
  return drifts;
}

/** Where every unit in space would next Drift, if no other side moved first. */
export const comingDrifts = (battle: Battle): ComingDrift[] =>
  battle.sides.flatMap((_, seat) => driftsOf(battle, seat));
