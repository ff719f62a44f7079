import { rankedBy, sum, unique } from '#shared/engine/collections';
import { keyOf, slipsBetween, wordsOf } from '#shared/formats/loose-names';
import type { Book, Chapter, Entry } from './book';

const FILLERS = new Set(
  wordsOf(
    'a an and are can do does how i in is it many mean much my of on or the to what when who why with work works',
  ),
);

/** By where a word is found. Even a typo of a title outweighs the very word anywhere else. */
const WEIGHTS = { title: 100, aliases: 30, labels: 5, body: 2 };
const WHOLE_TITLE = 1000;
const SAME_STEM = 0.9;

interface Hit {
  chapter: Chapter;
  entry: Entry;
}

export interface Findings {
  /** The best first. */
  hits: Hit[];
  /** Whether a word of the text is one that the query meant. */
  isMeant(word: string): boolean;
}

/** "Anti-Beam" is found as one word, and as two. */
const termsOf = (text: string) => [...wordsOf(text), ...wordsOf(text.replace(/[-–]/g, ' '))];

/** So that "moving" finds "moves". */
const stemOf = (word: string) => (word.length > 3 ? word.replace(/(ing|ed|es|s|e)$/, '') : word);

function plainLikeness(typed: string, term: string): number {
  if (typed === term) return 1;
  if (stemOf(typed) === stemOf(term)) return SAME_STEM;
  return term.startsWith(typed) ? 0.6 : 0;
}

const lettersOf = (word: string) => [...word].toSorted().join('');

/** One slip in a short word and two in a long one. Two letters that have changed places are one slip. */
function isTypo(typed: string, term: string): boolean {
  const allowed = typed.length < 4 ? 0 : typed.length < 8 ? 1 : 2;
  if (allowed === 0 || Math.abs(typed.length - term.length) > allowed) return false;
  return slipsBetween(typed, term) <= (lettersOf(typed) === lettersOf(term) ? 2 : allowed);
}

/** The terms that a typed word may mean, and how surely. It is taken for a typo only if it means nothing as it is. */
function meaningsOf(typed: string, vocabulary: string[]): [term: string, likeness: number][] {
  const plain = vocabulary.filter((term) => plainLikeness(typed, term) > 0);
  if (plain.length > 0) return plain.map((term) => [term, plainLikeness(typed, term)]);
  const slipped = vocabulary.filter((term) => isTypo(typed, term));
  const unfinished = () => vocabulary.filter((term) => isTypo(typed, term.slice(0, typed.length)));
  const stems = (slipped.length > 0 ? slipped : unfinished()).map(stemOf);
  return vocabulary.filter((term) => stems.includes(stemOf(term))).map((term) => [term, 0.5]);
}

function weightsOf({ chapter, entry: { title, aliases = [], facts = '', body } }: Hit): Map<string, number> {
  const text = body.flatMap((block) => (typeof block === 'string' ? block : [block.columns, ...block.rows].flat()));
  // The heaviest comes last, and so stands.
  const fields: [string, number][] = [
    [text.join(' '), WEIGHTS.body],
    [`${chapter.title} ${facts}`, WEIGHTS.labels],
    [aliases.join(' '), WEIGHTS.aliases],
    // The more of a title a word is, the more surely that entry is the one.
    [title, WEIGHTS.title * (1 + 0.3 / wordsOf(title).length)],
  ];
  return new Map(fields.flatMap(([field, weight]) => termsOf(field).map((term) => [term, weight] as const)));
}

/** Indexes a book, and gives the function that searches it. */
export function searcherOf(book: Book): (query: string) => Findings {
  const indexed = book
    .flatMap((chapter) => chapter.entries.map((entry) => ({ chapter, entry })))
    .map((hit) => ({ hit, key: keyOf(hit.entry.title), weights: weightsOf(hit) }));
  const vocabulary = unique(indexed.flatMap(({ weights }) => [...weights.keys()]));

  return (query) => {
    const [whole, words] = [keyOf(query), unique(wordsOf(query))];
    const telling = words.filter((word) => !FILLERS.has(word));
    const sought = (telling.length > 0 ? telling : words).map((word) => meaningsOf(word, vocabulary));
    const scored = indexed.map(({ hit, key, weights }) => {
      const scores = sought.map((meanings) =>
        Math.max(0, ...meanings.map(([term, likeness]) => likeness * (weights.get(term) ?? 0))),
      );
      const isWhole = key === whole;
      const found = isWhole ? sought.length : scores.filter((score) => score > 0).length;
      const isNamed = scores.some((score) => score >= WEIGHTS.title * SAME_STEM);
      return { hit, found, isNamed, score: sum(scores) + (isWhole ? WHOLE_TITLE : 0) };
    });
    // If no entry has every word, those with the most will do, provided that is over half.
    const needed = Math.max(Math.floor(sought.length / 2) + 1, ...scored.map(({ found }) => found));
    const fullest = scored.filter(({ found }) => found >= needed);
    // Failing that, a question is answered by the rules that it names.
    const answers = fullest.length > 0 ? fullest : scored.filter(({ isNamed }) => isNamed);
    const meant = new Set(sought.flat().map(([term]) => term));
    return {
      hits: rankedBy(answers, ({ score }) => score).map(({ hit }) => hit),
      isMeant: (word) => termsOf(word).some((term) => meant.has(term)),
    };
  };
}
