import { Option } from 'commander';

export interface OutputOptions {
  json?: boolean;
}

/** What a command found, both as data and in words. */
export interface Report {
  json: unknown;
  text: string;
}

export const jsonOption = (): Option => new Option('--json', 'print one JSON value, and nothing else');

export function print(report: Report, { json }: OutputOptions): void {
  console.log(json ? JSON.stringify(report.json) : report.text);
}

export const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals));

/** Lines up rows of cells in columns. */
export function columns(rows: (string | number)[][]): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => String(row[column] ?? '').length));
  const line = (row: (string | number)[]) => row.map((cell, column) => String(cell).padEnd(widthOf(column))).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}
