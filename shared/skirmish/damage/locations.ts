import { unique } from '../../engine/collections';
import type { Attack, Pool } from '../attack/attack';
import type { Battle, HitLocation, Limb, Unit } from '../battle';
import { type Play, rollDie } from '../play';
import type { Sheet } from '../terms';
import { typeOf } from '../types/all';
import { sheetOf } from '../units';
import { PARTS } from './chart';

export const LOCATION_NAMES: Record<HitLocation, string> = { head: 'Head', arm: 'Arms', torso: 'Torso', leg: 'Legs' };

/** From a roll of 1 to a roll of 6. */
export const LOCATION_TABLE: HitLocation[] = ['head', 'arm', 'torso', 'torso', 'torso', 'leg'];

export const armourAt = ({ armour, locations }: Sheet, location: HitLocation = 'torso'): Pool =>
  location === 'torso' ? armour : (locations?.[location].armour ?? armour);

export const integrityAt = ({ integrity, limbs }: Unit, location: HitLocation): number =>
  location === 'torso' ? integrity : (limbs?.[location] ?? 0);

/** r.ma-locations, r.mega: a hit on a wrecked location goes to the Torso. */
export const orTorso = (unit: Unit, location: HitLocation): HitLocation =>
  integrityAt(unit, location) > 0 ? location : 'torso';

export const soundLocations = (unit: Unit): HitLocation[] =>
  unique(['torso' as const, ...LOCATION_TABLE.map((location) => orTorso(unit, location))]);

export const hasArmouredLocations = (battle: Battle, unit: Pick<Unit, 'id'>): boolean =>
  typeOf(battle, unit).locations === 'armoured';

/** Its defence cannot be known until the location is rolled. An Aimed Shot picks a part instead. */
export const awaitsLocation = (battle: Battle, { target, location, situation }: Attack): boolean =>
  !location && situation.mode !== 'aimed' && hasArmouredLocations(battle, { id: target });

export function rollLocation(play: Play, unit: Unit): HitLocation {
  const rolled = (face: number) => LOCATION_TABLE[face - 1] ?? 'torso';
  const describe = (face: number) =>
    LOCATION_NAMES[rolled(face)] + (orTorso(unit, rolled(face)) === rolled(face) ? '' : ', already wrecked: the Torso');
  return orTorso(unit, rolled(rollDie(play, unit, 'Location', describe)));
}

/** The level of chart damage that a limb's lost Integrity amounts to (special.mega-levels, r.ma-locations). */
export function levelDueTo(battle: Battle, unit: Unit, limb: Limb): number {
  const [left, full] = [integrityAt(unit, limb), sheetOf(battle, unit).locations?.[limb].integrity ?? 0];
  const worst = PARTS[limb].levels.length;
  if (hasArmouredLocations(battle, unit)) return left === 0 ? worst : 0;
  return Math.min(worst, Math.floor(((full - left) * 3) / full));
}
