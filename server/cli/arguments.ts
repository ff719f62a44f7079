import { InvalidArgumentError } from 'commander';

/** Plain decimals only: Number() alone would also take "", "0x10" and "Infinity". */
export const decimal = (text: string): number => (/^[-+]?(\d+\.?\d*|\.\d+)$/.test(text.trim()) ? Number(text) : NaN);

export const isWholeIn = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    const value = decimal(text);
    if (isWholeIn(value, least, most)) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

/** For a flag that may be given several times. */
export const oneMore = (value: string, values: string[] = []): string[] => [...values, value];
