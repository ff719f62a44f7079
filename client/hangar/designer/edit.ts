import type * as z from 'zod';
import type { Profile } from '#shared/formats/profile';

/** What each part of the form is given. Edits in a row with the same `merge` key are one step to undo. */
export interface Editing {
  profile: Profile;
  edit(profile: Profile, merge?: string): void;
}

export type Limits = readonly [least: number, most: number];

/** So that a field offers just what the file's schema takes. */
export const limitsOf = ({ minValue, maxValue }: z.ZodNumber): Limits => [minValue ?? 0, maxValue ?? 0];

export const wholesIn = ([least, most]: Limits): number[] =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);

/** "twin-tail" is "Twin tail". */
export const inWords = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');

export const toggled = <T>(items: T[], item: T, on: boolean): T[] => [
  ...items.filter((each) => each !== item),
  ...(on ? [item] : []),
];
