import { countOf } from '#shared/cards/deck';
import { range } from '#shared/engine/collections';

export interface Line<Card> {
  card: Card;
  count: number;
}

/** This cost and all above it share the curve's last bar. */
export const DEAREST = 7;

/** How many cards have each cost, from 0. */
export const curveOf = (lines: Line<{ cost: number }>[]): number[] =>
  range(DEAREST + 1).map((cost) => countOf(lines.filter(({ card }) => Math.min(card.cost, DEAREST) === cost)));

export const shuffled = <Card>(lines: Line<Card>[], random: () => number): Card[] =>
  lines
    .flatMap(({ card, count }) => range(count).map(() => ({ card, key: random() })))
    .toSorted((a, b) => a.key - b.key)
    .map(({ card }) => card);
