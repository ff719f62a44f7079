import { ambush } from './ambush';
import type { Ability } from '../hooks/rule';
import { aircraft } from './aircraft';
import { ambusher } from './ambusher';
import { amphibious } from './amphibious';
import { beamShield } from './beam-shield';
import { bomber } from './bomber';
import { cyberNewtype } from './cyber-newtype';
import { demolitionCharges } from './demolition-charges';
import { digIn } from './dig-in';
import { fearless } from './fearless';
import { float } from './float';
import { groupLeader } from './group-leader';
import { hover } from './hover';
import { hydrojets } from './hydrojets';
import { iField } from './i-field';
import { jetPacks } from './jet-packs';
import { knifeFighters } from './knife-fighters';
import { large } from './large';
import { leader } from './leader';
import { massedFire } from './massed-fire';
import { mobileSuitTransport } from './mobile-suit-transport';
import { newtype1 } from './newtype-1';
import { panoramicCockpit } from './panoramic-cockpit';
import { parachutePack } from './parachute-pack';
import { scout } from './scout';
import { small } from './small';
import { smokeLauncher } from './smoke-launcher';
import { solidDefence } from './solid-defence';
import { spacecraft } from './spacecraft';
import { stealth } from './stealth';
import { stoic } from './stoic';
import { terrifying } from './terrifying';
import { tracked } from './tracked';
import { troopCarrier } from './troop-carrier';
import { turreted } from './turreted';
import { vtol } from './vtol';
import { wheeled } from './wheeled';

const all = [
  aircraft,
  ambush,
  ambusher,
  amphibious,
  beamShield,
  bomber,
  cyberNewtype,
  demolitionCharges,
  digIn,
  fearless,
  float,
  groupLeader,
  hover,
  hydrojets,
  iField,
  jetPacks,
  knifeFighters,
  large,
  leader,
  massedFire,
  mobileSuitTransport,
  newtype1,
  panoramicCockpit,
  parachutePack,
  scout,
  small,
  smokeLauncher,
  solidDefence,
  spacecraft,
  stealth,
  stoic,
  terrifying,
  tracked,
  troopCarrier,
  turreted,
  vtol,
  wheeled,
];

export const abilities: ReadonlyMap<string, Ability> = new Map(all.map((ability) => [ability.id, ability]));
