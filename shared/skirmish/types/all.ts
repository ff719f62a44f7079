import type { Battle, Unit } from '../battle';
import type { Sheet } from '../terms';
import { sheetOf } from '../units';
import { aircraftType } from './aircraft';
import { infantry } from './infantry';
import { mega } from './mega';
import { mobileArmour } from './mobile-armour';
import { mobileFighter } from './mobile-fighter';
import { sd } from './sd';
import { spacecraftType } from './spacecraft';
import { suit } from './suit';
import { swarm } from './swarm';
import { terrain } from './terrain';
import type { UnitType } from './unit-type';
import { vehicle } from './vehicle';

export const unitTypes: Record<Sheet['type'], UnitType> = {
  suit,
  aircraft: aircraftType,
  spacecraft: spacecraftType,
  infantry,
  vehicle,
  'mobile-armour': mobileArmour,
  swarm,
  mega,
  'mobile-fighter': mobileFighter,
  sd,
  terrain,
};

export const typeOf = (battle: Battle, unit: Pick<Unit, 'id'>): UnitType => unitTypes[sheetOf(battle, unit).type];
