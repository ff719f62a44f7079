import type { KeywordId, Tally } from '../../formats/gundam-war/terms';
import type { Special, TallyRule } from '../hooks';
import { areaWeapon } from './area-weapon';
import { atmosphericEntry } from './atmospheric-entry';
import { base } from './base';
import { change } from './change';
import { colony } from './colony';
import { cruiser } from './cruiser';
import { cruiserModification } from './cruiser-modification';
import { desert } from './desert';
import { dismantle } from './dismantle';
import { extraCost } from './extra-cost';
import { highMobility } from './high-mobility';
import { mf } from './mf';
import { multiple } from './multiple';
import { pollutionCoin } from './pollution-coin';
import { prevent } from './prevent';
import { psArmor } from './ps-armor';
import { psycommu } from './psycommu';
import { quick } from './quick';
import { raid } from './raid';
import { restrictDeck } from './restrict-deck';
import { restrictOne } from './restrict-one';
import { restrictSelf } from './restrict-self';
import { restrictTurn } from './restrict-turn';
import { resupply } from './resupply';
import { royalty } from './royalty';
import { school } from './school';
import { setCharacter } from './set-character';
import { setCharacterG } from './set-character-g';
import { setG } from './set-g';
import { spaceBattle } from './space-battle';
import { specialShield } from './special-shield';
import { substituteCost } from './substitute-cost';
import { support } from './support';
import { swiftStrike } from './swift-strike';
import { team } from './team';
import { tire } from './tire';
import { transform } from './transform';
import { variable } from './variable';
import { vulture, vulturePoints } from './vulture';
import { water } from './water';

const BY_ID: { [K in KeywordId]: Special<K> } = {
  'high-mobility': highMobility,
  water,
  desert,
  raid,
  'swift-strike': swiftStrike,
  vulture,
  'space-battle': spaceBattle,
  'special-shield': specialShield,
  psycommu,
  'area-weapon': areaWeapon,
  'atmospheric-entry': atmosphericEntry,
  multiple,
  dismantle,
  transform,
  resupply,
  team,
  change,
  'ps-armor': psArmor,
  cruiser,
  base,
  support,
  'cruiser-modification': cruiserModification,
  mf,
  variable,
  quick,
  'restrict-turn': restrictTurn,
  'extra-cost': extraCost,
  'substitute-cost': substituteCost,
  prevent,
  'restrict-one': restrictOne,
  'restrict-self': restrictSelf,
  'restrict-deck': restrictDeck,
  'set-character': setCharacter,
  'set-g': setG,
  'set-character-g': setCharacterG,
  colony,
  tire,
  royalty,
  school,
};

/** Each is only ever shown a keyword of its own id, which the compiler cannot follow. */
export const SPECIALS = BY_ID as Record<KeywordId, Special>;

export const TALLY_RULES: Record<Tally, TallyRule> = { 'pollution-coin': pollutionCoin, vulture: vulturePoints };
