import * as z from 'zod';
import { isRefusal, refuse, type Refusal } from '../engine/refusal';
import type { Catalogue } from '../skirmish/catalogue';
import { musterArmy } from '../skirmish/armies/roster';
import { type Army, armySchema } from './army';
import { header } from './fields';
import { type Units, unitsSchema } from './profile';
import { checkFile, formatOf, readJson } from './read-file';

/** The most that is read of any one file that is dropped on the hangar. */
export const LARGEST_IMPORT = 16_000_000;

const MOST_FILES = 500;

export const hangarSchema = z.strictObject({
  ...header('hangar'),
  files: z.array(z.discriminatedUnion('format', [armySchema, unitsSchema])).max(MOST_FILES),
});

export type HangarFile = z.infer<typeof hangarSchema>;

export type ImportContent = Pick<Catalogue, 'profiles' | 'weapons' | 'aces'>;

export interface Imported {
  name: string;
  /** Empty if it was refused. An illegal army is still given, with its problems. */
  files: (Army | Units)[];
  problems: string[];
  warnings: string[];
}

function readOurs(bytes: Uint8Array): (Army | Units)[] | Refusal {
  const json = readJson(bytes, LARGEST_IMPORT);
  if (isRefusal(json)) return json;
  const format = formatOf(json.value);
  if (format === 'sortie/hangar') {
    const hangar = checkFile(json.value, hangarSchema);
    return isRefusal(hangar) ? hangar : hangar.files;
  }
  if (format !== 'sortie/army' && format !== 'sortie/units') return refuse('The file is no army, units or hangar.');
  const file = format === 'sortie/army' ? checkFile(json.value, armySchema) : checkFile(json.value, unitsSchema);
  return isRefusal(file) ? file : [file];
}

/** One answer for each input, in their order. */
export function importFiles(inputs: { name: string; bytes: Uint8Array }[], content: ImportContent): Imported[] {
  return inputs.map(({ name, bytes }) => {
    const files = readOurs(bytes);
    if (isRefusal(files)) return { name, files: [], problems: [files.refused], warnings: [] };
    const problems = files.flatMap((file) => {
      if (file.format !== 'sortie/army') return [];
      const roster = musterArmy(file, content);
      return isRefusal(roster) ? [roster.refused] : roster.problems;
    });
    return { name, files, problems, warnings: [] };
  });
}
