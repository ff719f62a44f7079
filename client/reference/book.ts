/** The first cell of each row names it. */
export interface Table {
  columns: string[];
  rows: (string | number)[][];
}

export interface Entry {
  title: string;
  /** A short line under the title, such as a cost. */
  facts?: string;
  /** Paragraphs and tables. */
  body: (string | Table)[];
  /** Other words that a player might look it up by. */
  aliases?: string[];
  /** The titles of related entries. */
  see?: string[];
}

export interface Chapter {
  title: string;
  entries: Entry[];
}

export type Book = Chapter[];

/** An ability and a heroic modification may share a name, but never a chapter. */
export const idOf = (chapter: Pick<Chapter, 'title'>, entry: Entry): string => `${chapter.title}: ${entry.title}`;
