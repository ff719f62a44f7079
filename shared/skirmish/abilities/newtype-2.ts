import { type Ability, heroic, type ListedRule, type Offer } from '../hooks/rule';

const field: ListedRule = {
  id: 'psychic-field',
  name: 'Psychic field',
  summary: 'No attack on it has Penetration.',
  penetrationDenied: () => true,
};

export const psychicPowers = {
  isNewtype: () => true,
  seesAllRound: () => true,
  effect: field,
} satisfies Partial<Ability>;

/** r.psychic */
export const projectField: Offer = {
  id: field.id,
  name: field.name,
  summary: 'Once a battle: for D3 enemy turns, no attack on it has Penetration.',
  speed: 'fast',
  use: { of: field.id, per: 'battle' },
  consequences: ({ id: unit }) => [{ type: 'effect-for-d3', unit, id: field.id }],
};

export const newtype2 = heroic({
  id: 'newtype-2',
  name: 'Newtype 2',
  summary:
    'A Newtype with 2 less Mind. Once a battle, a Fast action strips Penetration from attacks on it for D3 enemy turns.',
  heroicLevels: 2,
  excludes: ['newtype-1'],
  ...psychicPowers,
  mindPenalty: () => 2,
  action: projectField,
});
