import { bestBy, range, rankedBy } from '../../engine/collections';
import { keyOf, slipsBetween } from '../loose-names';
import type { Known } from './game';

const MOST_WORDS = 24;
const SHORTLIST = 20;

/** "ms_25", "MS025" and "#MS-025" are one number. */
const numberKey = (text: string): string =>
  (
    text
      .normalize('NFKC')
      .toUpperCase()
      .match(/\p{L}+|\d+/gu) ?? []
  )
    .map((part) => part.replace(/^0+(?=\d)/, ''))
    .join('-');

/** An alias keeps its hyphen, as "Leo 2" means two of Leo, and "Leo-2" one of the second Leo. */
const aliasKey = (text: string) => keyOf(text.replace(/(?<=\S)[-‐‑–](?=\d+\W*$)/, 'ǀ'));

const imageKey = (path: string): string =>
  keyOf(path.replace(/^.*[\\/]/s, '').replace(/\.(jpe?g|png|webp|gif|avif|tiff?|bmp)$/i, ''));

export interface Found<Card> {
  /** Several, if they share the name. */
  cards: Card[];
  /** What stood beside the number, if it was not the card's name. */
  stray?: string;
}

export function indexed<Card>(cards: Card[], keyFor: (card: Card) => string | undefined): Map<string, Card[]> {
  const index = new Map<string, Card[]>();
  for (const card of cards) {
    const key = keyFor(card);
    if (key && !index.get(key)?.push(card)) index.set(key, [card]);
  }
  return index;
}

export const isCalled = ({ name, alias }: Known, typed: string): boolean =>
  keyOf(name) === keyOf(typed) || (alias !== undefined && keyOf(alias) === keyOf(typed));

/** Finds cards as people and other programs name them. Of two cards with one number, the first counts. */
export class Finder<Card extends Known> {
  protected readonly exact = new Map<string, Card>();
  private readonly numbers: Map<string, Card[]>;
  private readonly names: Map<string, Card[]>;
  private readonly aliases: Map<string, Card[]>;
  private readonly images: Map<string, Card[]>;

  constructor(all: Iterable<Card>) {
    for (const card of all) if (!this.exact.has(card.number)) this.exact.set(card.number, card);
    const cards = [...this.exact.values()];
    this.numbers = indexed(cards, ({ number }) => numberKey(number));
    this.names = indexed(cards, ({ name }) => keyOf(name));
    this.aliases = indexed(cards, ({ alias }) => alias && aliasKey(alias));
    this.images = indexed(cards, ({ image }) => image && imageKey(image));
  }

  numbered(number: string): Card | undefined {
    return this.exact.get(number.trim()) ?? this.numbers.get(numberKey(number))?.[0];
  }

  named(name: string): Card[] {
    return this.aliases.get(aliasKey(name)) ?? this.names.get(keyOf(name)) ?? [];
  }

  pictured(path: string): Card[] {
    return this.images.get(imageKey(path)) ?? [];
  }

  /** The text is a number, a name, or both in either order. */
  find(text: string): Found<Card> | undefined {
    const whole = this.numbered(text);
    const cards = whole ? [whole] : this.named(text);
    if (cards.length > 0) return { cards };
    const found = this.numbersIn(text);
    return found.find(({ stray }) => stray === undefined) ?? found[0];
  }

  private numbersIn(text: string): Found<Card>[] {
    const words = [...text.matchAll(/(?<=\[)[^[\]]{1,24}(?=\])|[^\s,;:|()[\]{}"]+/g)].slice(0, MOST_WORDS);
    return words.flatMap((first, place) =>
      // "MS 025" is two words.
      words.slice(place, place + 2).flatMap((last) => {
        const end = last.index + last[0].length;
        const number = text.slice(first.index, end);
        const card = this.numbered(number);
        if (!card) return [];
        const rest = `${text.slice(0, first.index)} ${text.slice(end)}`;
        if (keyOf(rest) === '' || isCalled(card, rest)) return { cards: [card] };
        // Bare figures are as likely a count, or part of a name.
        return /\p{L}/u.test(number) || text[first.index - 1] === '[' ? { cards: [card], stray: rest } : [];
      }),
    );
  }

  /** The card whose name, or failing that whose number, is most like the text, and the share of it that differs. */
  nearest(text: string, by: 'name' | 'number'): { card: Card; distance: number } | undefined {
    const key = keyOf(text).slice(0, 60);
    const pairs = range(Math.max(0, key.length - 1)).map((at) => key.slice(at, at + 2));
    // Counting slips is slow, so it is done only for those that share most pairs of letters.
    const likeness = (other: string) =>
      pairs.filter((pair) => other.includes(pair)).length / Math.max(key.length, other.length);
    const index = by === 'name' ? this.names : this.numbers;
    const shortlist = rankedBy([...index.keys()], (other) => likeness(other.toLowerCase())).slice(0, SHORTLIST);
    const scored = shortlist
      .flatMap((other) => index.get(other)?.slice(0, 1) ?? [])
      .map((card) => ({
        card,
        distance: slipsBetween(text, card[by]) / Math.max(1, key.length, keyOf(card[by]).length),
      }));
    return bestBy(scored, ({ distance }) => -distance);
  }
}
