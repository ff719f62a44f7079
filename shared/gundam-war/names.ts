import type { Card } from '../formats/gundam-war/card';
import type { Modifier, Stats } from '../formats/gundam-war/effects';
import type { Area, CardType, Colour } from '../formats/gundam-war/terms';
import type { Timing } from '../formats/gundam-war/text';
import { withSign } from '../engine/words';
import type { Phase, Zone } from './board';

export const ZONE_NAMES: Record<Zone, string> = {
  nation: 'Nation',
  lost: 'Lost Card Pile',
  hand: 'hand',
  junkyard: 'Junkyard',
  hangar: 'Hangar',
  removed: 'removed cards',
  played: 'cards being played',
  disposition: 'Disposition Area',
  space: 'Space Area',
  earth: 'Earth Area',
};

export const AREA_NAMES: Record<Area, string> = { space: 'Space', earth: 'Earth' };

export const STAT_NAMES = ['Melee', 'Shooting', 'Defence'];

export const PHASE_NAMES: Record<Phase | 'battle', string> = {
  'set-up': 'Set-up',
  reroll: 'Reroll Phase',
  draw: 'Draw Phase',
  disposition: 'Disposition Phase',
  battle: 'Battle Phase',
  attack: 'Attack Step',
  defence: 'Defence Step',
  damage: 'Damage Calculation Step',
  return: 'Return Step',
  end: 'End of turn',
};

export const TYPE_NAMES: Record<CardType, string> = {
  unit: 'Unit',
  character: 'Character',
  command: 'Command',
  operation: 'Operation',
  g: 'G',
  other: 'Other',
};

export const COLOUR_NAMES: Record<Colour, string> = {
  blue: 'Blue',
  green: 'Green',
  black: 'Black',
  red: 'Red',
  brown: 'Brown',
  white: 'White',
  purple: 'Purple',
};

export const statsInWords = (stats: Stats): string => stats.join('/');

export const modifierInWords = (modifier: Modifier): string =>
  modifier.map((amount) => (amount === 0 ? '±0' : withSign(amount))).join('/');

export function timingInWords({ turn, phase }: Timing): string {
  if (phase === 'any') return turn ? `${turn === 'own' ? 'Your' : 'Enemy'} turn` : 'Any time';
  return `${turn ? (turn === 'own' ? 'Your ' : 'Enemy ') : ''}${PHASE_NAMES[phase]}`;
}

/** gwar.card-name: the form in which card text compares names. */
export const plainName = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/[\s.・·‧\p{Pd}−]/gu, '')
    .toLowerCase();

export const isSameName = (one: string | null, other: string | null): boolean =>
  one !== null && other !== null && (one === other || plainName(one) === plainName(other));

/** gwar.card-identity: two printings of one card give the same. */
export const identityOf = ({ name, colour, number }: Pick<Card, 'name' | 'colour' | 'number'>): string =>
  JSON.stringify([plainName(name), colour, number]);
