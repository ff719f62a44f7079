import { bearing, type Pose } from '#shared/geometry/measure';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { chance, onAverage } from '#shared/skirmish/figures';
import { armsAgainst } from '#shared/skirmish/melee/arms';
import { blowsWith, type Stance } from '#shared/skirmish/melee/blows';
import { needsNerve, NERVE } from '#shared/skirmish/morale/nerve';
import { hasInArc } from '#shared/skirmish/sight/facing';
import type { UnitId } from '#shared/skirmish/terms';
import { nameOf, posed, unitOf, withUnit } from '#shared/skirmish/units';

const facing = (unit: Unit, foe: Unit) => posed(unit, { ...unit.pose, facing: bearing(unit.pose, foe.pose) });

function bestBlow(battle: Battle, unit: Unit, foe: Unit, charge: Stance['charge']): string {
  const [best] = blowsWith(battle, unit, foe, armsAgainst(battle, unit, foe), { charge, piercing: false });
  if (!best) return `${nameOf(battle, unit)} has nothing to strike with.`;
  const odds = `${onAverage(best.odds().meanDamage)}, ${chance(best.odds().kill)} to destroy`;
  return `${nameOf(battle, unit)} has its ${best.attack.weapon.name}: ${odds}.`;
}

/** What a unit would be getting into by charging to this pose: each side's best blow, if it lives to strike. */
export function chargeOutlook(before: Battle, unit: Unit, to: Pose, foes: UnitId[]): string[] {
  const blows = foes.flatMap((id) => {
    const foe = unitOf(before, id);
    const charger = facing(posed(unit, to), foe);
    const battle = withUnit(before, charger);
    return [
      bestBlow(battle, charger, foe, hasInArc(before, foe, unit.pose) ? 'front' : 'flank'),
      bestBlow(battle, facing(foe, charger), charger, null),
    ];
  });
  const nerve = foes.length > 0 && needsNerve(unit) ? [`It must first roll ${NERVE}+, or lose the action.`] : [];
  return [...nerve, ...blows];
}
