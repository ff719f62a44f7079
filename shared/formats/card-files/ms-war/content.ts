import { checkDeck, type StockCards } from '../../../ms-war/deck';
import type { CardList, Deck } from '../../cards';
import type { Reading } from '../../imported';
import type { Card } from '../../ms-war-card';
import type { Pool } from '../entry';
import { Finder } from '../finder';
import { fewOf } from '../limits';
import { MS_WAR } from './game';

export interface CardContent {
  cards: StockCards;
  /** The player's own. Where two have a number, the earlier counts. */
  cardLists?: readonly CardList[];
}

/** `spare` cards count only under numbers that no list has. */
export function poolOf({ cards, cardLists = [] }: CardContent, spare: Card[] = []): Pool<Card> {
  return {
    game: MS_WAR,
    finder: new Finder([...cards.values(), ...cardLists.flatMap((list) => list.cards), ...spare]),
  };
}

/** A deck that was typed as JSON may give only numbers, and takes those cards from the lists. */
export function completed(deck: Deck, { cards: stock, cardLists = [] }: CardContent): Deck {
  const own = deck.cards ?? [];
  const lacking = new Set(deck.lines.map(({ card }) => card).filter((number) => !stock.has(number)));
  for (const { number } of own) lacking.delete(number);
  const added = cardLists.flatMap(({ cards }) => cards.filter(({ number }) => lacking.delete(number)));
  return added.length > 0 ? { ...deck, cards: [...own, ...added] } : deck;
}

export function findingsOnCards(
  file: Deck | CardList,
  { cards: stock }: CardContent,
): Pick<Reading, 'problems' | 'warnings'> {
  const [seen, problems, warnings]: [Set<string>, string[], string[]] = [new Set(), [], []];
  for (const card of file.cards ?? []) {
    const { name, number, type, clash } = card;
    if (seen.has(number)) problems.push(`${name} has the number of another card, ${number}.`);
    if (type === 'ms' && clash === undefined) warnings.push(`${name} (${number}) gives no Clash Points, so it has 0.`);
    if (JSON.stringify(stock.get(number) ?? card) !== JSON.stringify(card))
      warnings.push(`${name} has the number of a stock card, ${number}, which decks use instead.`);
    seen.add(number);
  }
  if (file.format === 'sortie/cards') return { problems: fewOf(problems), warnings: fewOf(warnings) };
  const isLacking = file.lines.some(({ card }) => !stock.has(card) && !seen.has(card));
  const needs = isLacking ? ['Import the card list that has those numbers before the deck, or together with it.'] : [];
  return {
    problems: [...fewOf([...problems, ...checkDeck(file, stock).problems]), ...needs],
    warnings: fewOf(warnings),
  };
}
