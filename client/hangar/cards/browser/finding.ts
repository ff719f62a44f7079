/** What the browser needs of any game's card. */
export interface Listed {
  number: string;
  name: string;
  manual: boolean;
}

/** A way to filter cards. A card may have several values, or none. */
export interface Facet<Card> {
  label: string;
  valuesOf(card: Card): string[];
}

export interface Searchable<Card> {
  facets: Facet<Card>[];
  /** All that a search reads, as `folded` gives it. */
  wordsOf(card: Card): string;
  /** Undefined for a card that has no cost. */
  costOf(card: Card): number | undefined;
}

export interface Offer<Card> {
  card: Card;
  source: string;
}

export interface Query {
  text: string;
  /** By facet label. */
  picks: Record<string, string | undefined>;
  source?: string | undefined;
  order?: 'name' | 'cost' | undefined;
}

export const handlingOf = ({ manual }: Listed): string => (manual ? 'Manual' : 'Automatic');

export const NO_QUERY: Query = { text: '', picks: {} };

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Blind to case, accents and full-width forms, and to how a card's number is joined. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f_-]/g, '')
    .toLowerCase();

export function valuesIn<Card>(offers: Offer<Card>[], facet: Facet<Card>): string[] {
  // It runs at each edit of a list, where flatMap would take most of the time.
  const values = new Set<string>();
  for (const { card } of offers) for (const value of facet.valuesOf(card)) values.add(value);
  return [...values].toSorted(compare);
}

/**
 * The places of the offers that a query finds. Of several sources with one number, the first is given.
 * The place `kept` is always found, so that a card does not vanish as it is edited.
 */
export function find<Card extends Listed>(
  offers: Offer<Card>[],
  { text, picks, source, order }: Query,
  { facets, wordsOf, costOf }: Searchable<Card>,
  kept?: number,
): number[] {
  const words = folded(text).split(/\s+/).filter(Boolean);
  const firstSources = new Map(offers.toReversed().map((offer) => [offer.card.number, offer.source]));
  const tests = facets.flatMap(({ label, valuesOf }) => {
    const pick = picks[label];
    return pick === undefined ? [] : [(card: Card) => valuesOf(card).includes(pick)];
  });
  const fits = ({ card, source: from }: Offer<Card>) =>
    from === (source ?? firstSources.get(card.number)) &&
    tests.every((test) => test(card)) &&
    words.every((word) => wordsOf(card).includes(word));
  const found = offers.flatMap((offer, place) => (place === kept || fits(offer) ? [{ card: offer.card, place }] : []));
  if (order === 'name') found.sort((a, b) => compare(a.card.name, b.card.name));
  if (order === 'cost') found.sort((a, b) => (costOf(a.card) ?? 0) - (costOf(b.card) ?? 0));
  return found.map(({ place }) => place);
}
