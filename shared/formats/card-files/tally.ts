import { sum } from '../../engine/collections';
import { type Draft, doubtOf, type Entry, faultOf, type Pool } from './entry';
import type { CardGame, Known } from './game';
import { fewOf, quote } from './limits';

export interface Tally<Card> {
  /** In the order of their first lines. It is empty if the deck cannot be used at all. */
  counts: Map<Card, number>;
  sideboard: Map<Card, number>;
  problems: string[];
  warnings: string[];
}

const MOST_EXPLAINED = 20;

/** Slips are few: when most lines are unknown, it is their list that is missing. */
function whyNeedsList<Card>(entries: Entry<Card>[], { lists }: CardGame): string | undefined {
  const unknown = entries.filter(({ found }) => !found);
  const [first] = unknown;
  if (!first || unknown.length * 2 <= entries.length) return undefined;
  const [missing, all] = [unknown, entries].map((some) => sum(some.map(({ count }) => count)));
  return `${missing} of the deck’s ${all} cards are not known here, such as ${quote(first.text)}. Import its card list, ${lists}, before it or together with it. With sortie check, name the list after --with.`;
}

/** Adds up the lines that name one card each, and says what is wrong with the others. */
export function tally<Card extends Known>(draft: Draft<Card>, pool: Pool<Card>): Tally<Card> {
  const { names, why } = pool.game.retired ?? {};
  const retired = draft.entries.filter(({ found, text }) => !found && names?.test(text));
  const entries = draft.entries.filter((entry) => entry.count > 0 && !retired.includes(entry));
  const [counts, sideboard] = [new Map<Card, number>(), new Map<Card, number>()];
  const faults: (() => string)[] = [];
  const warnings = [
    ...draft.warnings,
    ...retired.map(({ line, text }) => `Line ${line}: ${quote(text)} is left out, as ${why}.`),
  ];
  for (const entry of entries) {
    const [fault, card] = [faultOf(entry, pool), entry.found?.cards[0]];
    if (fault) faults.push(fault);
    else if (card) {
      const part = entry.isSpare && pool.game.hasSideboard ? sideboard : counts;
      part.set(card, (part.get(card) ?? 0) + entry.count);
      warnings.push(...doubtOf(entry, pool));
    }
  }
  const needsList = whyNeedsList(entries, pool.game);
  if (needsList && faults.length > MOST_EXPLAINED / 4)
    return { counts: new Map(), sideboard, problems: [needsList], warnings: [] };
  const problems = [...draft.problems, ...faults.map((fault, place) => (place < MOST_EXPLAINED ? fault() : ''))];
  if (entries.length === 0 && problems.length === 0) problems.push('The deck has no cards.');
  return {
    counts,
    sideboard,
    problems: [...fewOf(problems), ...(needsList ? [needsList] : [])],
    warnings: fewOf(warnings),
  };
}
