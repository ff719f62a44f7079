import { rankedBy } from '../../engine/collections';
import type { Weapon } from '../../formats/weapon';
import type { Attack } from '../attack/attack';
import { forecast, type Forecast } from '../attack/forecast';
import { planAttack } from '../attack/plan';
import type { Battle, Unit } from '../battle';
import { hasArmouredLocations, soundLocations } from '../damage/locations';
import type { Fighter } from '../frames';
import { hasInArc } from '../sight/facing';
import { hasTag } from '../weapons';
import { isHarmless } from './arms';

export interface Blow {
  attack: Attack;
  oneStrike: boolean;
  /** Worked out when first wanted: a lone blow is struck with nobody asking. */
  odds(): Forecast;
}

export interface Stance {
  charge: Fighter['charge'];
  piercing: boolean;
  pursuit?: true;
}

/** Every way to strike with these weapons, the most promising first. */
export function blowsWith(battle: Battle, unit: Unit, foe: Unit, weapons: Weapon[], stance: Stance): Blow[] {
  // armour.melee-location
  const aims = hasArmouredLocations(battle, foe) ? soundLocations(foe).map((location) => ({ location })) : [{}];
  const faced = hasInArc(battle, foe, unit.pose);
  const blows = weapons.flatMap((weapon) =>
    (hasTag(weapon, 'penetration') ? [false, true] : [false]).flatMap((oneStrike) =>
      aims.map((aim): Blow => {
        const situation = {
          mode: 'melee' as const,
          ...stance,
          oneStrike,
          faced,
          harmless: isHarmless(battle, unit, weapon, foe),
        };
        const attack = { attacker: unit.id, target: foe.id, weapon, situation, ...aim };
        let odds: Forecast | undefined;
        return { attack, oneStrike, odds: () => (odds ??= forecast(battle, planAttack(battle, attack))) };
      }),
    ),
  );
  return blows.length > 1 ? rankedBy(blows, ({ odds }) => odds().meanDamage + odds().kill * foe.integrity) : blows;
}
