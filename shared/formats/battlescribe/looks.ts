import { bestBy } from '../../engine/collections';
import { present } from '../../engine/present';
import { UNALIGNED } from '../../skirmish/armies/factions';
import { keyOf, wordsOf } from '../loose-names';
import { type Miniature, MINIATURE_PARTS } from '../miniature';
import type { Profile } from '../profile';
import type { Weapon, WeaponLook } from '../weapon';
import { digestOf } from './ids';

const BLADES: [RegExp, WeaponLook][] = [
  [/fist|unarmed|kick|punch|arms/i, 'built-in'],
  [/lance|javelin|spear|mace|hammer|naginata|drill/i, 'lance'],
  [/claw|nail|spike/i, 'claw'],
  [/hawk|axe/i, 'axe'],
  [/beam/i, 'saber'],
];

const GUNS: [RegExp, WeaponLook][] = [
  [/faust|grenade/i, 'grenade'],
  [/bazooka|(beam|mega) launcher/i, 'bazooka'],
  [/missile|rocket|torpedo|tube/i, 'rocket-pod'],
  [/gatling/i, 'gatling'],
  [/shotgun|flame/i, 'shotgun'],
  [/sniper|long/i, 'long-rifle'],
  [/pistol|spray gun/i, 'beam-pistol'],
  [/cannon|mortar|particle/i, 'cannon'],
];

export function lookOf(weapon: Weapon): WeaponLook {
  const named = (looks: [RegExp, WeaponLook][]) => looks.find(([pattern]) => pattern.test(weapon.name))?.[1];
  if (weapon.kind === 'melee') return named(BLADES) ?? (weapon.mount === 'mounted' ? 'claw' : 'sword');
  if (weapon.mount === 'mounted' && weapon.tags.includes('point-blank')) return 'built-in';
  return named(GUNS) ?? (weapon.class === 'beam' ? 'beam-rifle' : weapon.damage > 1 ? 'rifle' : 'machine-gun');
}

/** From 0 up to 1, and always the same for the same words. */
const lot = (...words: string[]) => parseInt(digestOf(words.join(' ')).slice(0, 6), 16) / 0x1000000;

const MOST_TINT = 22;

/** Kin are told apart at a glance, and still look like one army. */
function tinted(colour: string, name: string): string {
  const channels = [1, 3, 5].map((at) => {
    const shift = (lot(name) + lot(name, `${at}`) - 1) * MOST_TINT * 2;
    return Math.min(255, Math.max(0, Math.round(parseInt(colour.slice(at, at + 2), 16) + shift)));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

type Subject = Pick<Profile, 'name' | 'type' | 'faction' | 'squad' | 'abilities'>;

function likeness(unit: Subject, stock: Profile): number {
  const [words, its] = [wordsOf(unit.name), wordsOf(stock.name)];
  const shared = its.filter((word) => words.includes(word)).length;
  const isKin = words.includes(its[0] ?? '');
  const alike = stock.abilities.filter(({ id }) => unit.abilities.some((taken) => taken.id === id)).length;
  return (
    (isKin ? 20 + 8 * shared - 4 * its.length : stock.tags.includes('gundam') ? -10 : 0) +
    (stock.squad === unit.squad ? 10 : 0) +
    (unit.faction === stock.faction || unit.faction === UNALIGNED ? 5 : 0) +
    (2 * alike - stock.abilities.length) +
    lot(unit.name, stock.id)
  );
}

const CHASSIS = ['wheeled', 'hover', 'tracked'] as const;
const PLAIN_BACKPACKS = ['thrusters', 'container', 'tanks', 'radio'] as const;

/** The miniature of the stock profile that is most like it, varied by its name. */
export function miniatureFor(unit: Subject, stock: Profile[]): Miniature {
  const ofItsType = stock.filter(({ type }) => type === unit.type);
  const kin = present(
    bestBy(ofItsType, (profile) => likeness(unit, profile)),
    `a stock ${unit.type}`,
  );
  const { miniature } = kin;
  if (keyOf(kin.name) === keyOf(unit.name)) return miniature;
  const { main, second } = miniature.paint;
  const paint = { ...miniature.paint, main: tinted(main, unit.name), second: tinted(second, unit.name) };
  const pick = <Part extends string>(parts: readonly Part[]) =>
    present(parts[Math.floor(lot(unit.name, ...parts) * parts.length)], 'a part');
  if (miniature.family === 'vehicle') {
    const chassis = CHASSIS.find((drive) => unit.abilities.some(({ id }) => id === drive)) ?? 'boat';
    return { ...miniature, chassis, paint };
  }
  if (miniature.family !== 'angular' && miniature.family !== 'rounded') return { ...miniature, paint };
  const backpack = /flight|wing/i.test(unit.name) ? 'wings' : pick(PLAIN_BACKPACKS);
  return { ...miniature, arms: pick(MINIATURE_PARTS.arms), backpack, paint };
}
