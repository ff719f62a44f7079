import type { Profile, Units } from '#shared/formats/profile';
import type { ItemFile } from '#shared/protocol/hangar';
import { freshDesignId } from './designer/design-id';
import { withIds } from './profile-ids';

export type Format = ItemFile['format'];
export type FileOf<F extends Format> = Extract<ItemFile, { format: F }>;

/** What differs between the kinds of item, short of how they look. */
interface Kind<File> {
  /** Its editor is at /hangar/FOLDER/ID. */
  folder: string;
  title(file: File): string | undefined;
  /** A copy that can be edited apart from its original. */
  copy(file: File, name: string): File;
}

/** The one profile of a design. An import has none. */
export const designOf = ({ units: [first, second] }: Units): Profile | undefined =>
  first?.source === undefined && !second ? first : undefined;

function copyOfUnits(file: Units, name: string): Units {
  const design = designOf(file);
  const named = design ? { ...file, units: [{ ...design, name }] } : { ...file, name };
  return withIds(named, new Map(file.units.map(({ id }) => [id, freshDesignId()])));
}

const nameOf = ({ name }: { name: string }) => name;
const renamed = <File>(file: File, name: string): File => ({ ...file, name });

const KINDS: { [F in Format]: Kind<FileOf<F>> } = {
  'sortie/army': { folder: 'armies', title: nameOf, copy: renamed },
  'sortie/units': { folder: 'units', title: (file) => designOf(file)?.name ?? file.name, copy: copyOfUnits },
  'sortie/scenario': { folder: 'scenarios', title: nameOf, copy: renamed },
  'sortie/deck': { folder: 'decks', title: nameOf, copy: renamed },
  'sortie/cards': { folder: 'cards', title: nameOf, copy: renamed },
  'sortie/campaign-map': { folder: 'campaign-maps', title: nameOf, copy: renamed },
};

export const kindOf = <F extends Format>({ format }: { format: F }): Kind<FileOf<F>> => KINDS[format];
