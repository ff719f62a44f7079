import { range, unique } from '#shared/engine/collections';
import { facesFor } from '../../hangar/preview/sheet-facts';
import type { Entry, Table } from '../book';

/** For any rule that carries its own words. */
export const described = ({ name, summary }: { name: string; summary: string }): Entry => ({
  title: name,
  body: [summary],
});

export const alphabetical = (entries: Entry[]): Entry[] => entries.toSorted((a, b) => a.title.localeCompare(b.title));

export const factLine = (...facts: (string | false | null | undefined)[]): string => facts.filter(Boolean).join(' · ');

/** A table to roll one die on. Faces that give the same cells share a row. */
export function dieTable(columns: string[], cellsFor: (face: number) => string[]): Table {
  const results = range(6).map((index) => cellsFor(index + 1).join('\t'));
  return {
    columns: ['Roll', ...columns],
    rows: unique(results).map((result) => [facesFor(result, results), ...result.split('\t')]),
  };
}
