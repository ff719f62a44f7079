import { cachedByIdentity } from '#shared/engine/collections';
import type { Card } from '#shared/formats/ms-war-card';
import { KEYWORD_TERMS, TYPE_NAMES } from '#shared/ms-war/names';
import { paragraphsOf } from '#shared/ms-war/text/card-text';
import { folded, handlingOf, type Facet } from '../browser/finding';

const keywordsOf = ({ keywords }: Card) => keywords.map((keyword) => KEYWORD_TERMS[keyword].name);

export const FACETS: Facet<Card>[] = [
  { label: 'Type', valuesOf: ({ type }) => [TYPE_NAMES[type]] },
  { label: 'Corps', valuesOf: ({ corps }) => [corps || 'None'] },
  { label: 'Cost', valuesOf: ({ cost }) => [`${cost}`] },
  { label: 'Keyword', valuesOf: keywordsOf },
  { label: 'Played', valuesOf: (card) => [handlingOf(card)] },
];

export const LACKS: Facet<Card> = {
  label: 'Lacks',
  valuesOf: ({ type, model, scan, text, abilities }) => [
    ...(type === 'ms' && !model ? ['Model number'] : []),
    ...(scan ? [] : ['Scan']),
    ...(text || abilities.length > 0 ? [] : ['Text']),
  ],
};

export const wordsOf = cachedByIdentity((card: Card): string => {
  const written = paragraphsOf(card).flatMap(({ heading, text }) => [heading, text]);
  return folded(
    [card.name, card.alias, card.number, card.model, card.weapon, card.text, ...keywordsOf(card), ...written].join(' '),
  );
});

export const factsOf = (card: Card): string =>
  [
    card.number,
    TYPE_NAMES[card.type],
    card.corps,
    card.clash !== undefined && `Clash ${card.clash}`,
    handlingOf(card),
    ...keywordsOf(card),
  ]
    .filter(Boolean)
    .join(' · ');
