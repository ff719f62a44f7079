import { KEYWORDS, type KeywordId } from '../formats/gundam-war/terms';
import type { Bearer, Special } from './hooks';
import { SPECIALS } from './specials/all';
import { has, type Reading, type Squad, type Standing, type Survey } from './standing';

export const specialsOf = ({ keywords }: Pick<Reading, 'keywords'>): Special[] =>
  keywords.map(({ keyword }) => SPECIALS[keyword]);

/** Puts a question to each of a card's special effects, and gathers the answers of those that have one. */
export const ask = <Answer>(
  survey: Survey,
  self: Standing,
  question: (special: Special, bearer: Bearer) => Answer | Answer[] | false | undefined,
): Answer[] => self.keywords.flatMap((keyword) => question(SPECIALS[keyword.keyword], { self, keyword, survey }) || []);

type Flag = 'anyTime' | 'entersRerolled' | 'yieldsSeat' | 'carriesAnyCrew' | 'ignoresCrew';

export const says = (flag: Flag, card: Reading): boolean => specialsOf(card).some((special) => special[flag]);

/** Whether text that names a keyword means this card. */
export const answersTo = (id: KeywordId, card: Reading): boolean =>
  has(id, card) || specialsOf(card).some(({ countsAs }) => countsAs?.includes(id));

const SQUAD_EFFECTS = KEYWORDS.filter((id) => SPECIALS[id].squad);

/** gwar.kw-squad-all */
export const effectsOf = ({ units }: Squad): KeywordId[] =>
  SQUAD_EFFECTS.filter((id) => units.length > 0 && units.every((unit) => has(id, unit)));
