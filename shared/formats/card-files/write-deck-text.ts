import { countOf, type ListedLine } from '../../cards/deck';
import type { CardGameId } from '../../protocol/games';
import { stockCardsOf } from '../any-deck';
import type { CardStock, Deck } from '../cards';
import { quoted } from '../text-list/typing';
import { READERS } from './readers';

/** A list to post on a forum. It is read back whole by anyone who has its cards. */
export function writeDeckText<G extends CardGameId>(deck: Deck<G>, stock: CardStock): string {
  const { parts, partOf } = READERS[deck.game];
  function lineOf({ card: number, count }: ListedLine) {
    const card = stockCardsOf(stock, deck.game).get(number) ?? deck.cards?.find((own) => own.number === number);
    const label = /^\p{L}+-\d+$/u.test(number) ? number : `[${number}]`;
    return {
      count,
      part: card ? partOf(card) : 'Cards',
      text: `${count}x ${label} ${card?.name ?? ''}`.replace(/\s+/g, ' ').trim(),
    };
  }
  const lines = [
    ...deck.lines.map(lineOf),
    ...(deck.sideboard ?? []).map((line) => ({ ...lineOf(line), part: 'Sideboard' })),
  ];
  const written = [...parts, 'Cards', 'Sideboard'].flatMap((part) => {
    const own = lines.filter((line) => line.part === part);
    return own.length > 0 ? [`${part} (${countOf(own)})`, ...own.map(({ text }) => text)].join('\n') : [];
  });
  return `${[`Deck: ${quoted(deck.name)}`, ...written].join('\n\n')}\n`;
}
