import { Chance } from '#models/scenery/chance';
import type { Card } from '#shared/formats/gundam-war/card';
import type { Effect } from '#shared/formats/gundam-war/effects';
import type { KeywordId } from '#shared/formats/gundam-war/terms';
import type { Art, Machine, Motif, Setting } from '../art/art';
import { bodyNamed, settingNamed } from '../art/hints';
import { actionBy, bareName, placeNamed } from '../art/subjects';

const MOTIFS: Partial<Record<Effect['do'], Motif>> = {
  draw: 'signal',
  recover: 'repair',
  save: 'repair',
  reroll: 'repair',
  discard: 'jam',
  'discard-at-random': 'jam',
  roll: 'jam',
  tally: 'jam',
  'damage-nation': 'blast',
  damage: 'blast',
  destroy: 'blast',
  stock: 'supply',
  search: 'search',
  'reveal-hand': 'search',
  alter: 'strike',
  coin: 'honour',
  move: 'withdraw',
};

const LANDS = ['forest', 'peaks', 'city', 'sand'] as const;
const VOIDS = ['space', 'space', 'moon'] as const;

const has = ({ keywords }: Card, ...ids: KeywordId[]) => keywords.some(({ keyword }) => ids.includes(keyword));

function bodyOf(card: Card): Machine['body'] {
  if (has(card, 'cruiser', 'base')) return 'warship';
  return bodyNamed(card.name) ?? (card.alternate && !card.art ? 'mobile-armour' : 'suit');
}

function subjectOf(card: Card, chance: Chance): Art['subject'] {
  const name = bareName(card.name);
  const machine: Machine = { kind: 'machine', body: 'suit', name, ...card.art };
  const [effect] = card.command?.effects ?? [];
  switch (card.type) {
    case 'unit':
    case 'other':
      return { ...machine, body: bodyOf(card) };
    case 'character':
      return { kind: 'portrait', name, paint: card.art?.paint };
    case 'command':
      return actionBy(machine, card.command?.target?.in === 'played' ? 'guard' : effect && MOTIFS[effect.do], chance);
    case 'operation':
    case 'g':
      return placeNamed(name, chance);
  }
}

function settingOf(card: Card, chance: Chance): Setting {
  if (has(card, 'water')) return 'sea';
  if (has(card, 'desert')) return 'sand';
  const [only, other] = card.terrain;
  if (only && !other) return chance.pick(only === 'space' ? VOIDS : LANDS);
  return settingNamed(card.name) ?? chance.pick(chance.happens(0.5) ? LANDS : VOIDS);
}

export function artOf(card: Card, tint: string): Art {
  const seed = `${card.number} ${card.name}`;
  const chance = new Chance(seed);
  return { seed, tint, setting: settingOf(card, chance), subject: subjectOf(card, chance) };
}
