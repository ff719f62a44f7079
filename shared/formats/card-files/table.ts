import Papa from 'papaparse';
import { bestBy } from '../../engine/collections';
import { type Refusal, refuse } from '../../engine/refusal';
import { keyOf } from '../loose-names';
import { MOST_TABLE_ROWS } from './limits';

/** The headers that each field goes by, the likeliest first. Earlier fields choose first. */
export type Synonyms<Field extends string> = Record<Field, string[]>;

export interface Row<Field extends string> {
  line: number;
  cells: Partial<Record<Field, string>>;
  /** Its cells that are not empty, known or not. */
  filled: string[];
  /** It has cells beyond the last header, so the others may have slipped too. */
  isOverlong: boolean;
}

export interface Table<Field extends string> {
  /** The first text above the header. */
  title: string | undefined;
  fields: Field[];
  unread: string[];
  rows: Row<Field>[];
}

const DELIMITERS = ['\t', ';', ',', '|'];
const HEADER_WITHIN = 20;
const SAMPLE = 20_000;
const MOST_COLUMNS = 2000;

const headerKey = (header: string) => (header.trim() === '#' ? '#' : keyOf(header.replace(/\([^()]*\)\s*$/, '')));

function columnsOf<Field extends string>(row: string[], synonyms: Synonyms<Field>): Map<number, Field> {
  const keys = row.slice(0, MOST_COLUMNS).map((header) => headerKey(header.slice(0, 60)));
  const columns = new Map<number, Field>();
  for (const [field, headers] of Object.entries<string[]>(synonyms)) {
    const column = headers.map((header) => keys.indexOf(header)).find((at) => at >= 0 && !columns.has(at));
    if (column !== undefined) columns.set(column, field as Field);
  }
  return columns;
}

function parse(text: string, delimiter: string, preview: number) {
  const config = { delimiter, newline: '\n', preview } as const;
  // A space after the comma would otherwise make the quotes that follow part of the cell.
  const spaced = delimiter !== '\t' && /^[^\n]*[,;] "/m.test(text.slice(0, SAMPLE));
  const parsed = Papa.parse<string[]>(spaced ? text.replaceAll(`${delimiter} "`, `${delimiter}"`) : text, config);
  // LackeyCCG quotes nothing, so a quotation mark in its files is only text.
  return delimiter === '\t' && parsed.errors.length > 0
    ? Papa.parse<string[]>(text, { ...config, fastMode: true })
    : parsed;
}

function findHeader<Field extends string>(text: string, synonyms: Synonyms<Field>) {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    parse(text.slice(0, SAMPLE), delimiter, HEADER_WITHIN).data.map((row, at) => ({
      ...{ delimiter, at, row },
      columns: columnsOf(row, synonyms),
    })),
  );
  const best = bestBy(candidates, ({ columns }) => columns.size);
  return best && best.columns.size >= 2 ? best : undefined;
}

/** A spreadsheet keeps a cell as text by writing it as a formula, or after an apostrophe. */
const cellOf = (cell: string) => cell.trim().replace(/^="(.*)"$|^'(?=[-+=@\d])/s, '$1');

/** Reads CSV of any usual dialect. It is undefined for a text that has no row with two known headers. */
export function readTable<Field extends string>(
  saved: string,
  synonyms: Synonyms<Field>,
): Table<Field> | Refusal | undefined {
  const text = saved.replace(/\r\n?/g, '\n');
  const header = findHeader(text, synonyms);
  if (!header) return undefined;
  const { data, errors } = parse(text.trimEnd(), header.delimiter, MOST_TABLE_ROWS + 1);
  if (data.length > MOST_TABLE_ROWS) return refuse(`A table has at most ${MOST_TABLE_ROWS.toLocaleString('en')} rows.`);
  const rows: Row<Field>[] = [];
  let line = 1;
  for (const [at, row] of data.entries()) {
    if (errors[0]?.row === at)
      return refuse(`Line ${line}: a quotation mark is not closed. Inside a quoted cell, write it twice.`);
    if (row.length > MOST_COLUMNS) return refuse(`Line ${line}: a table has at most ${MOST_COLUMNS} columns.`);
    const values = row.map(cellOf);
    const filled = values.filter(Boolean);
    const isRule = filled.every((cell) => /^[-=:\s]+$/.test(cell));
    const isHeader = [...header.columns.keys()].every((column) => values[column] === header.row[column]?.trim());
    if (at > header.at && !isRule && !isHeader && !/^(#|\/\/)\s/.test(filled[0] ?? '')) {
      const cells = Object.fromEntries([...header.columns].map(([column, field]) => [field, values[column] ?? '']));
      const isOverlong = values.slice(header.row.length).some(Boolean);
      rows.push({ line, cells: cells as Row<Field>['cells'], filled, isOverlong });
    }
    line += row.join('').split('\n').length;
  }
  const above = data.slice(0, header.at).filter(([first = '']) => !/^sep=/i.test(first));
  return {
    title: above.flat().find((cell) => keyOf(cell) !== ''),
    fields: [...header.columns.values()],
    unread: header.row.filter((cell, column) => cell.trim() !== '' && !header.columns.has(column)),
    rows,
  };
}

/** A dash, or a word for nothing, is as good as an empty cell. */
export const textIn = (cell = ''): string => (/^(?:none|n\/a|null|[-–—])$/i.test(cell) ? '' : cell);

/** "3", "3.0", "3,00", "3E+00" and "３" are all 3. */
export function wholeIn(cell: string): number | undefined {
  const typed = cell.normalize('NFKC');
  const figure = /^\+?\d{1,9}(?:[.,]\d{1,2})?(?:E\+?0*\d)?$/i.test(typed) ? Number(typed.replace(',', '.')) : NaN;
  return Number.isInteger(figure) ? figure : undefined;
}
