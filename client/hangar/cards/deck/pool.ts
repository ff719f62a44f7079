import type { Listed, Offer } from '../browser/finding';

/** All that a deck may take: the lists in their order, the stock, and the cards that came only with the deck. */
export function poolOf<Card extends Listed>(
  stock: ReadonlyMap<string, Card>,
  lists: { name: string; cards: Card[] }[],
  brought: Card[],
): Offer<Card>[] {
  const listed = lists.flatMap(({ name, cards }, place) => {
    const twins = lists.slice(0, place).filter((other) => other.name === name).length;
    const source = twins > 0 ? `${name} (${twins + 1})` : name;
    return cards.filter(({ number }) => !stock.has(number)).map((card) => ({ card, source }));
  });
  const known = new Set([...stock.keys(), ...listed.map(({ card }) => card.number)]);
  return [
    ...brought.filter(({ number }) => !known.has(number)).map((card) => ({ card, source: 'Came with this deck' })),
    ...listed,
    ...[...stock.values()].map((card) => ({ card, source: 'Stock cards' })),
  ];
}
