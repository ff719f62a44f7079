import type { Ability } from '../hooks/rule';
import { afterburner } from './afterburner';
import { aircraft } from './aircraft';
import { ambush } from './ambush';
import { ambusher } from './ambusher';
import { amphibious } from './amphibious';
import { antiBeamCoating } from './anti-beam-coating';
import { beamFlayer } from './beam-flayer';
import { beamJitte } from './beam-jitte';
import { beamShield } from './beam-shield';
import { blitzkrieg } from './blitzkrieg';
import { bomber } from './bomber';
import { chobhamArmour } from './chobham-armour';
import { commander } from './commander';
import { controlledAim } from './controlled-aim';
import { coreBlock } from './core-block';
import { cracker } from './cracker';
import { cyberNewtype } from './cyber-newtype';
import { demolitionCharges } from './demolition-charges';
import { digIn } from './dig-in';
import { duelist } from './duelist';
import { elusive } from './elusive';
import { energySiphon } from './energy-siphon';
import { examSystem } from './exam-system';
import { extraFuel } from './extra-fuel';
import { fearless } from './fearless';
import { fierce } from './fierce';
import { fireSupport } from './fire-support';
import { flanker } from './flanker';
import { flightMode } from './flight-mode';
import { float } from './float';
import { fortunate } from './fortunate';
import { fullArmour } from './full-armour';
import { fullBurst } from './full-burst';
import { gallant } from './gallant';
import { grappleHook } from './grapple-hook';
import { groupLeader } from './group-leader';
import { heatRadiation } from './heat-radiation';
import { heatRod } from './heat-rod';
import { heatWire } from './heat-wire';
import { heavyPlating } from './heavy-plating';
import { heroicCockpit } from './heroic-cockpit';
import { heroicIField } from './heroic-i-field';
import { hitAndRun } from './hit-and-run';
import { hover } from './hover';
import { hydrojets } from './hydrojets';
import { iField } from './i-field';
import { impenetrable } from './impenetrable';
import { improvedOptics } from './improved-optics';
import { intelligent } from './intelligent';
import { jackOfAllTrades } from './jack-of-all-trades';
import { jetPacks } from './jet-packs';
import { knifeFighters } from './knife-fighters';
import { large } from './large';
import { leader } from './leader';
import { limitedArmament } from './limited-armament';
import { magneticCoating } from './magnetic-coating';
import { massedFire } from './massed-fire';
import { mechanic } from './mechanic';
import { merciful } from './merciful';
import { mightyShield } from './mighty-shield';
import { mobileSuitTransport } from './mobile-suit-transport';
import { movableFrame } from './movable-frame';
import { newtype1 } from './newtype-1';
import { newtype2 } from './newtype-2';
import { newtype3 } from './newtype-3';
import { obsolete } from './obsolete';
import { optimisedThrusters } from './optimised-thrusters';
import { panoramicCockpit } from './panoramic-cockpit';
import { parachutePack } from './parachute-pack';
import { partingShot } from './parting-shot';
import { poorBalance } from './poor-balance';
import { psychoDevice } from './psycho-device';
import { rash } from './rash';
import { reactiveArmour } from './reactive-armour';
import { reckless } from './reckless';
import { redComet } from './red-comet';
import { reinforcedEndoskeleton } from './reinforced-endoskeleton';
import { responsive } from './responsive';
import { scout } from './scout';
import { small } from './small';
import { smokeLauncher } from './smoke-launcher';
import { smokeScreen } from './smoke-screen';
import { solidDefence } from './solid-defence';
import { spacecraft } from './spacecraft';
import { stealth } from './stealth';
import { stoic } from './stoic';
import { swift } from './swift';
import { terrifying } from './terrifying';
import { tracked } from './tracked';
import { transAm } from './trans-am';
import { troopCarrier } from './troop-carrier';
import { turreted } from './turreted';
import { unwieldy } from './unwieldy';
import { veteran } from './veteran';
import { vtol } from './vtol';
import { weaponPack } from './weapon-pack';
import { wheeled } from './wheeled';
import { whiteDevil } from './white-devil';
import { yataNoKagami } from './yata-no-kagami';

// prettier-ignore
const all = [
  afterburner, aircraft, ambush, ambusher, amphibious, antiBeamCoating, beamFlayer, beamJitte, beamShield, blitzkrieg,
  bomber, chobhamArmour, commander, controlledAim, coreBlock, cracker, cyberNewtype, demolitionCharges, digIn,
  duelist, elusive, energySiphon, examSystem, extraFuel, fearless, fierce, fireSupport, flanker, flightMode, float,
  fortunate, fullArmour, fullBurst, gallant, grappleHook, groupLeader, heatRadiation, heatRod, heatWire, heavyPlating,
  heroicCockpit, heroicIField, hitAndRun, hover, hydrojets, iField, impenetrable, improvedOptics, intelligent,
  jackOfAllTrades, jetPacks, knifeFighters, large, leader, limitedArmament, magneticCoating, massedFire, mechanic,
  merciful, mightyShield, mobileSuitTransport, movableFrame, newtype1, newtype2, newtype3, obsolete,
  optimisedThrusters, panoramicCockpit, parachutePack, partingShot, poorBalance, psychoDevice, rash, reactiveArmour,
  reckless, redComet, reinforcedEndoskeleton, responsive, scout, small, smokeLauncher, smokeScreen, solidDefence,
  spacecraft, stealth, stoic, swift, terrifying, tracked, transAm, troopCarrier, turreted, unwieldy, veteran, vtol,
  weaponPack, wheeled, whiteDevil, yataNoKagami,
];

export const abilities: ReadonlyMap<string, Ability> = new Map(all.map((ability) => [ability.id, ability]));

/** The rules that may be taken as one of these kinds. */
export const abilitiesOfKind = (...kinds: Ability['kind'][]): Map<string, Ability> =>
  new Map([...abilities].filter(([, { kind, alsoMod }]) => kinds.includes(kind) || (alsoMod && kinds.includes('mod'))));
