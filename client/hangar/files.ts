import type { CardList } from '#shared/formats/cards';
import { LONGEST_NAME } from '#shared/formats/fields';
import type { Profile } from '#shared/formats/profile';
import { isCardList, isUnits, type Item, type ItemFile } from '#shared/protocol/hangar';
import { kindOf } from './kinds';

/** Over plain http there is no randomUUID. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const titleOf = (file: ItemFile): string => kindOf(file).title(file)?.trim() || 'Unnamed';

export const pathOf = ({ id, file }: Pick<Item, 'id' | 'file'>): string => `/hangar/${kindOf(file).folder}/${id}`;

export const byId = (profiles: Profile[]): Map<string, Profile> =>
  new Map(profiles.map((profile) => [profile.id, profile]));

export const newestFirst = (items: Item[]): Item[] => items.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt));

/** A game system and its catalogues hold the same units. Each is given once, as it was last imported. */
export function profilesOf(items: Item[]): Profile[] {
  const files = newestFirst(items).map(({ file }) => file);
  return [...byId(files.toReversed().flatMap((file) => (isUnits(file) ? file.units : []))).values()];
}

/** The last edited first. */
export const cardListsOf = (items: Item[]): CardList[] =>
  newestFirst(items)
    .map(({ file }) => file)
    .filter(isCardList);

/** A copy that can be edited apart from its original, with a mark after its name. */
export const copyOf = (file: ItemFile, mark: string): ItemFile =>
  kindOf(file).copy(file, `${titleOf(file).slice(0, LONGEST_NAME - mark.length - 3)} (${mark})`);
