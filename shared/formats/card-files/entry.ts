import { listed } from '../../engine/words';
import { keyOf, slipsBetween } from '../loose-names';
import type { Finder, Found } from './finder';
import type { CardGame, Known } from './game';
import { MOST_COPIES_IN_LINE, quote } from './limits';

/** One line of a deck, in any kind of file. */
export interface Entry<Card> {
  line: number;
  count: number;
  /** The card as the file names it. */
  text: string;
  found: Found<Card> | undefined;
  /** It is in the sideboard. */
  isSpare?: boolean;
}

/** What heads a sideboard, as `keyOf` gives it. */
export const SPARE = new RegExp(
  `^(?:side(?:board|deck)?|sb|spares?|${['サイド', 'サイドボード', 'サイドデッキ'].map(keyOf).join('|')})$`,
);

/** A deck as its file has it, before any line is judged. */
export interface Draft<Card> {
  name?: string | undefined;
  entries: Entry<Card>[];
  problems: string[];
  warnings: string[];
}

/** The game, and the cards that a deck may name. */
export interface Pool<Card extends Known> {
  game: CardGame;
  finder: Finder<Card>;
}

const MOST_NUMBERS_SHOWN = 12;

/** The share of a name that may differ for it to be taken as a slip. */
export const SLIP = 1 / 3;
/** And past which the nearest card is no help. */
const UNLIKE = 0.7;

const labelOf = ({ name, number }: Known) => `${name} (${number})`;

function numbersOf(cards: Known[]): string {
  const more = cards.length - MOST_NUMBERS_SHOWN;
  const numbers = cards.slice(0, MOST_NUMBERS_SHOWN).map(({ number }) => number);
  return listed(more > 0 ? [...numbers, `${more} more`] : numbers);
}

function whyUnknown<Card extends Known>(text: string, { game, finder }: Pool<Card>): string {
  const name = text.replace(game.printedNumber, '');
  const nearness = [finder.nearest(name, 'name'), finder.nearest(text, 'number')].filter((each) => each !== undefined);
  const [near] = nearness
    .filter(({ distance }) => distance < UNLIKE)
    .toSorted((a, b) => a.distance - b.distance)
    .map(({ card }) => card);
  const namesakes = near && keyOf(name) !== '' ? finder.named(near.name) : [];
  const hint = near && (namesakes.length > 1 ? `${near.name} (${numbersOf(namesakes)})` : labelOf(near));
  return `there is no card ${quote(text)}.${hint ? ` The nearest is ${hint}.` : ''}`;
}

/** Why the line cannot go into a deck. It is put off, as the search for the nearest card is slow. */
export function faultOf<Card extends Known>(entry: Entry<Card>, pool: Pool<Card>): (() => string) | undefined {
  const { line, count, text, found } = entry;
  if (!found) return () => `Line ${line}: ${whyUnknown(text, pool)}`;
  const { cards } = found;
  const lacking = pool.game.printedNumber.test(text) ? 'colour or the name' : 'number';
  if (cards.length > 1)
    return () =>
      `Line ${line}: ${cards.length} cards are called ${quote(text)}: ${numbersOf(cards)}. Add the ${lacking}.`;
  return count > MOST_COPIES_IN_LINE
    ? () => `Line ${line}: ${count} copies are over the limit of ${MOST_COPIES_IN_LINE} for a line.`
    : undefined;
}

/** A number with another card's name beside it may be the mistyped half. */
export function doubtOf<Card extends Known>({ line, text, found }: Entry<Card>, { finder }: Pool<Card>): string[] {
  const [card, stray] = [found?.cards[0], found?.stray];
  if (!card || stray === undefined) return [];
  const others = finder.named(stray).filter(({ name }) => name !== card.name);
  const isAlike = keyOf(stray).includes(keyOf(card.name)) || slipsBetween(stray, card.name) <= card.name.length * SLIP;
  if (isAlike && others.length === 0) return [];
  const rival = others[0] ? ` ${others[0].name} is ${numbersOf(others)}.` : '';
  return [`Line ${line}: ${quote(text)} is taken as ${labelOf(card)}.${rival}`];
}
