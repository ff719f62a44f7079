import type { Weapon } from '#shared/formats/weapon';
import { weaponFiguresOf, weaponTermsOf } from '../preview/sheet-facts';
import type { Offer } from './offers';

export const weaponInWords = (weapon: Weapon): string =>
  [weaponFiguresOf(weapon), ...weaponTermsOf(weapon).map(([name]) => name)].join(' · ');

export const weaponOffers = (weapons: Weapon[], take: (weapon: Weapon) => void): Offer[] =>
  weapons.map((weapon) => ({
    name: weapon.name,
    price: `${weapon.points} points`,
    detail: `${weapon.kind === 'melee' ? 'Melee' : 'Ranged'} · ${weaponInWords(weapon)}`,
    take: () => take(weapon),
  }));
