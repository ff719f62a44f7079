import type { ReactNode } from 'react';
import type * as z from 'zod';
import { range } from '#shared/engine/collections';
import { refuse } from '#shared/engine/refusal';
import { Pick } from '../../ui/fields';
import { LiveField } from '../builder/live-fields';
import './small-fields.css';

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export const optionsOf = <Key extends string>(names: Record<Key, string>): [string, Key][] =>
  (Object.entries(names) as [Key, string][]).map(([key, name]) => [name, key]);

export const numbersFrom = (least: number, most: number, write: (n: number) => string = String): [string, number][] =>
  range(most - least + 1).map((step) => [write(least + step), least + step]);

/** A choice that may be left out. */
export function Maybe<T>({
  none = 'Any',
  options,
  ...field
}: FieldProps<T | undefined> & { none?: string; options: (readonly [string, T])[] }) {
  return <Pick<T | undefined> {...field} options={[[none, undefined], ...options]} />;
}

interface WordsProps extends Omit<FieldProps<string | undefined>, 'label'> {
  label: ReactNode;
  schema: z.ZodString;
  placeholder?: string;
  tabIndex?: number;
}

/** Text that the file's own field accepts. Empty is undefined. */
export function Words({ schema, ...field }: WordsProps) {
  const read = (typed: string) =>
    typed.trim() === ''
      ? undefined
      : (schema.safeParse(typed).data ?? refuse(`At most ${schema.maxLength} characters.`));
  return <LiveField<string | undefined> {...field} maxLength={schema.maxLength ?? undefined} read={read} />;
}
