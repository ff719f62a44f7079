import { linesIn } from '../../cards/deck';
import type { CardGameId } from '../../protocol/games';
import { checkAnyDeck, stockCardsOf } from '../any-deck';
import type { CardList, CardOf, CardStock, Deck } from '../cards';
import type { Reading } from '../imported';
import type { Pool } from './entry';
import { fewOf } from './limits';
import { READERS } from './readers';

export type CardContent = CardStock & {
  /** The player's own. Where two have a number, the earlier counts. */
  cardLists?: readonly CardList[];
};

const listedFor = <G extends CardGameId>(game: G, { cardLists = [] }: CardContent): CardOf<G>[] =>
  cardLists.flatMap((list) => (list.game === game ? (list as CardList<G>).cards : []));

/** `spare` cards count only under numbers that no list has. */
export function poolOf<G extends CardGameId>(id: G, content: CardContent, spare: CardOf<G>[] = []): Pool<CardOf<G>> {
  const { game, finderOf } = READERS[id];
  return { game, finder: finderOf([...stockCardsOf(content, id).values(), ...listedFor(id, content), ...spare]) };
}

const numbersIn = (deck: Deck) => linesIn(deck).map(({ card }) => card);

/** A deck that was typed as JSON may give only numbers, and takes those cards from the lists. */
export function completed(deck: Deck, content: CardContent): Deck {
  const own = deck.cards ?? [];
  const lacking = new Set(numbersIn(deck).filter((number) => !content[deck.game].has(number)));
  for (const { number } of own) lacking.delete(number);
  const added = listedFor(deck.game, content).filter(({ number }) => lacking.delete(number));
  return added.length > 0 ? { ...deck, cards: [...own, ...added] } : deck;
}

export function findingsOnCards<G extends CardGameId>(
  file: Deck<G> | CardList<G>,
  content: CardContent,
): Pick<Reading, 'problems' | 'warnings'> {
  const stock = stockCardsOf(content, file.game);
  const [seen, problems, warnings]: [Set<string>, string[], string[]] = [new Set(), [], []];
  for (const card of file.cards ?? []) {
    const [{ name, number }, doubt] = [card, READERS[file.game].doubtAbout(card)];
    if (seen.has(number)) problems.push(`${name} has the number of another card, ${number}.`);
    if (doubt) warnings.push(`${name} (${number}) ${doubt}.`);
    if (stock.has(number) && JSON.stringify(stock.get(number)) !== JSON.stringify(card))
      warnings.push(`${name} has the number of a stock card, ${number}, which decks use instead.`);
    seen.add(number);
  }
  if (file.format === 'sortie/cards') return { problems: fewOf(problems), warnings: fewOf(warnings) };
  const isLacking = numbersIn(file).some((number) => !stock.has(number) && !seen.has(number));
  const needs = isLacking ? ['Import the card list that has those numbers before the deck, or together with it.'] : [];
  return {
    problems: [...fewOf([...problems, ...checkAnyDeck(file, content).problems]), ...needs],
    warnings: fewOf(warnings),
  };
}
