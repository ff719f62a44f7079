import { sum } from '../../engine/collections';
import type { ImportContent } from '../imported';
import { Heads } from '../text-list/heads';
import type { Draft } from './entry';
import type { CardGame } from './game';

const ARMY_LABEL = /^\W{0,9}(?:army(?: name)?|faction|weapons|traits|points limit)\W{0,3}[:：]|\d ?(?:pts|points)\b/im;

/** Some cards have the names of units, so each line votes. `leansToDeck` settles a tie. */
export function isDeckNotArmy<Card>(
  text: string,
  { entries, isHeaded }: Draft<Card> & { isHeaded?: boolean },
  { game, profiles, leansToDeck }: Pick<ImportContent, 'profiles'> & { game: CardGame; leansToDeck: boolean },
): boolean {
  const heads = new Heads(profiles);
  const votes = entries.map(({ text: typed, found }) => ({
    isCard: (found !== undefined && found.stray === undefined) || game.printedNumber.test(typed),
    isUnit: heads.read(typed).profiles.length > 0,
  }));
  const [cards, units] = [votes.filter(({ isCard }) => isCard).length, votes.filter(({ isUnit }) => isUnit).length];
  if (ARMY_LABEL.test(text)) return cards > units && cards * 2 > entries.length;
  const size = sum(entries.map(({ count }) => count));
  const isDeckShaped = size >= game.deckSize * 0.8 && size <= entries.length * 4 && size > entries.length;
  if (cards === units && cards > 0 && (isDeckShaped || leansToDeck)) return true;
  // A deck whose card list is missing is known only by its shape.
  return cards > units || ((isDeckShaped || isHeaded === true || leansToDeck) && units * 2 < entries.length);
}
