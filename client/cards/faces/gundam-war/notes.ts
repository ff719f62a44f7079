import { unique } from '#shared/engine/collections';
import type { Card } from '#shared/formats/gundam-war/card';
import { KEYWORDS, type KeywordId, TALLIES } from '#shared/formats/gundam-war/terms';
import { SPECIALS, TALLY_RULES } from '#shared/gundam-war/specials/all';
import type { Note } from '../notes';

/** Explains the keywords that a card has on either side, those that its text names, and any that it has been `given`. */
export function keywordNotes(card: Card, given: KeywordId[] = []): Note[] {
  const data = JSON.stringify({ ...card, text: '' });
  const named = KEYWORDS.filter((id) => data.includes(`"keyword":"${id}"`));
  const rules = [
    ...unique([...card.keywords.map(({ keyword }) => keyword), ...given, ...named]).map((id) => SPECIALS[id]),
    ...TALLIES.filter((id) => data.includes(`"tally":"${id}"`)).map((id) => TALLY_RULES[id]),
  ];
  return rules.map(({ name, summary }) => ({ term: name, means: summary }));
}
