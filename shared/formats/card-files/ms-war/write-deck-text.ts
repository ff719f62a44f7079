import { sum } from '../../../engine/collections';
import type { StockCards } from '../../../ms-war/deck';
import { TYPE_NAMES } from '../../../ms-war/names';
import type { Deck } from '../../cards';
import { CARD_TYPES } from '../../ms-war-card';
import { quoted } from '../../text-list/typing';

/** A list to post on a forum. It is read back whole by anyone who has its cards. */
export function writeDeckText(deck: Deck, stock: StockCards): string {
  const lines = deck.lines.map(({ card: number, count }) => {
    const card = stock.get(number) ?? deck.cards?.find((own) => own.number === number);
    const label = /^\p{L}+-\d+$/u.test(number) ? number : `[${number}]`;
    return { count, type: card?.type, text: `${count}x ${label} ${card?.name ?? ''}`.replace(/\s+/g, ' ').trim() };
  });
  const parts = [...CARD_TYPES, undefined].flatMap((type) => {
    const ofType = lines.filter((line) => line.type === type);
    const heading = `${type ? TYPE_NAMES[type] : 'Cards'} (${sum(ofType.map(({ count }) => count))})`;
    return ofType.length > 0 ? [heading, ...ofType.map(({ text }) => text)].join('\n') : [];
  });
  return `${[`Deck: ${quoted(deck.name)}`, ...parts].join('\n\n')}\n`;
}
