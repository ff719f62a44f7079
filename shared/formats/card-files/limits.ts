import { listed } from '../../engine/words';

export const MOST_DECK_TEXT_LINES = 500;
export const LONGEST_DECK_LINE = 1000;
export const MOST_TABLE_ROWS = 20_000;
export const MOST_COPIES_IN_LINE = 99;

const MOST_SAID = 20;

export const quote = (text: string): string => `“${text.trim().replace(/\s+/g, ' ').slice(0, 60)}”`;

/** A file that is wrong throughout must not bury the reader. */
export const fewOf = (sentences: string[]): string[] =>
  sentences.length > MOST_SAID
    ? [...sentences.slice(0, MOST_SAID), `${sentences.length - MOST_SAID} more are not shown.`]
    : sentences;

export const MOST_NAMED = 8;

export const some = (texts: string[]): string =>
  listed([...texts.slice(0, MOST_NAMED).map(quote), ...(texts.length > MOST_NAMED ? ['more'] : [])]);
