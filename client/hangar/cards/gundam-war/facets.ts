import { cachedByIdentity, unique } from '#shared/engine/collections';
import type { Card } from '#shared/formats/gundam-war/card';
import { AREA_NAMES, COLOUR_NAMES, statsInWords, TYPE_NAMES } from '#shared/gundam-war/names';
import { SPECIALS } from '#shared/gundam-war/specials/all';
import { costInWords, paragraphsOf } from '#shared/gundam-war/text/card-text';
import { type Facet, folded, handlingOf } from '../browser/finding';

const keywordsOf = cachedByIdentity(({ keywords, alternate }: Card) =>
  unique([...keywords, ...(alternate?.keywords ?? [])].map(({ keyword }) => SPECIALS[keyword].name)),
);

const typeOf = ({ kind, type }: Card) => kind ?? TYPE_NAMES[type];

export const FACETS: Facet<Card>[] = [
  { label: 'Colour', valuesOf: ({ colour }) => [COLOUR_NAMES[colour]] },
  { label: 'Type', valuesOf: (card) => [typeOf(card)] },
  { label: 'Total', valuesOf: ({ cost }) => (cost ? [`${cost.total}`] : []) },
  { label: 'Area', valuesOf: ({ terrain }) => terrain.map((area) => AREA_NAMES[area]) },
  { label: 'Keyword', valuesOf: keywordsOf },
  { label: 'Played', valuesOf: (card) => [handlingOf(card)] },
];

export const LACKS: Facet<Card> = {
  label: 'Lacks',
  valuesOf: ({ type, cost, stats, terrain, scan }) => [
    ...(type !== 'g' && !cost ? ['Cost'] : []),
    ...(type === 'unit' && !stats ? ['Stats'] : []),
    ...(type === 'unit' && terrain.length === 0 ? ['Area'] : []),
    ...(scan ? [] : ['Scan']),
  ],
};

export const wordsOf = cachedByIdentity((card: Card): string => {
  const { name, number, model, release, text, traits, alternate } = card;
  const written = paragraphsOf(card).map((paragraph) => paragraph.text);
  return folded(
    [name, number, model, release, text, alternate?.name, ...traits, ...keywordsOf(card), ...written].join(' '),
  );
});

export const factsOf = (card: Card): string =>
  [
    card.number,
    typeOf(card),
    card.cost && costInWords(card.cost),
    card.stats && statsInWords(card.stats),
    handlingOf(card),
  ]
    .concat(keywordsOf(card))
    .filter(Boolean)
    .join(' · ');
