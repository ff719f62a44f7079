import type { Card } from '../../gundam-war/card';
import { keyOf } from '../../loose-names';
import { Finder, type Found, indexed } from '../finder';
import { ANY_COLOUR, asPrinted, coloursIn, PRINTED_NUMBER } from './words';

const LONE_COLOUR = new RegExp(`(?<![\\p{L}\\d])${ANY_COLOUR}(?![\\p{L}\\d])`, 'iu');
const BASIC_G = new RegExp(
  `^(?:basic |基本)?${ANY_COLOUR} ?(?:basic |基本)?G$|^(?:basic |基本)G ?[([]?${ANY_COLOUR}[)\\]]?$`,
  'i',
);

/** "U 20" heads twenty Units far more often than it means U-20. */
const HEADING = /^(?:U|CH|C|O|G) \d+$/i;

const printedOn = ({ number }: Pick<Card, 'number'>) => {
  const match = PRINTED_NUMBER.exec(number);
  return match ? asPrinted(match) : undefined;
};

/** A Greek Zeta and a Z look alike, and are typed for each other. */
const nameKey = (name: string) => keyOf(name).replaceAll('ζ', 'z');

const isCalled = ({ name, model = '' }: Card, typed: string) =>
  [name, model + name, name + model].some((each) => nameKey(each) === nameKey(typed));

/** Printings that play alike need not be told apart. */
function oneIfAlike(cards: Card[]): Card[] {
  const spelling = (card: Card) => JSON.stringify({ ...card, number: '', image: '', release: '', scan: '' });
  const [first] = cards;
  return first && cards.every((card) => spelling(card) === spelling(first)) ? [first] : cards;
}

/** Numbers repeat across colours, so a card is found by whatever it is given of colour, number and name. */
export class WarFinder extends Finder<Card> {
  private readonly byPrinted = indexed([...this.exact.values()], printedOn);
  private readonly byName = indexed([...this.exact.values()], ({ name }) => nameKey(name));
  private readonly byFullName = indexed([...this.exact.values()], ({ model, name }) => model && nameKey(model + name));
  private readonly basics = indexed([...this.exact.values()], ({ basic, colour }) => basic && colour);

  /** A printed number may be several cards', so it is left to `find`, which has the name too. */
  override numbered(number: string): Card | undefined {
    return this.byPrinted.has(printedOn({ number }) ?? '') && !number.includes('~')
      ? undefined
      : super.numbered(number);
  }

  override named(name: string): Card[] {
    return oneIfAlike(this.allNamed(name));
  }

  override find(typed: string): Found<Card> | undefined {
    const text = typed.normalize('NFKC').trim();
    if (HEADING.test(text)) return undefined;
    const [keyed, named] = [this.exact.get(/\[([^[\]]+)\]/.exec(text)?.[1] ?? ''), this.named(text)];
    if (keyed) return this.checked([keyed], text.replace(`[${keyed.number}]`, ''));
    const basic = BASIC_G.test(text) && named.length !== 1 ? this.basics.get(coloursIn(text)[0] ?? '')?.[0] : undefined;
    if (basic || named.length > 0) return { cards: basic ? [basic] : named };
    return (
      this.byNumber(text) ?? this.byColourAndName(text) ?? (PRINTED_NUMBER.test(text) ? undefined : super.find(text))
    );
  }

  private allNamed(name: string): Card[] {
    return this.byName.get(nameKey(name)) ?? this.byFullName.get(nameKey(name)) ?? [];
  }

  private checked(cards: Card[], rest: string): Found<Card> {
    const called = cards.filter((card) => isCalled(card, rest));
    if (called.length > 0) return { cards: oneIfAlike(called) };
    return keyOf(rest) === '' ? { cards } : { cards, stray: rest };
  }

  /** A name may hold what looks like a number, so each is tried. */
  private byNumber(text: string): Found<Card> | undefined {
    const found = [...text.matchAll(new RegExp(PRINTED_NUMBER, 'gi'))].slice(0, 4).flatMap((match) => {
      const around = `${text.slice(0, match.index)} ${text.slice(match.index + match[0].length)}`;
      const numbered = this.byPrinted.get(asPrinted(match)) ?? [];
      const uncoloured = numbered.length > 0 ? this.checked(numbered, around) : undefined;
      const [word] = LONE_COLOUR.exec(around) ?? [];
      if (!word || (uncoloured && uncoloured.stray === undefined)) return uncoloured ?? [];
      const cards = numbered.filter(({ colour }) => colour === coloursIn(word)[0]);
      return cards.length > 0 ? this.checked(cards, around.replace(LONE_COLOUR, ' ')) : [];
    });
    return found.find(({ stray }) => stray === undefined) ?? found[0];
  }

  private byColourAndName(text: string): Found<Card> | undefined {
    const [word] = LONE_COLOUR.exec(text) ?? [];
    const cards = word
      ? this.allNamed(text.replace(LONE_COLOUR, '')).filter(({ colour }) => colour === coloursIn(word)[0])
      : [];
    return cards.length > 0 ? { cards: oneIfAlike(cards) } : undefined;
  }
}
