import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { counted } from '#shared/engine/words';
import { backUp, restoreInto, type Contents } from '../../storage/backup';
import { causeOf } from '../../storage/outage';
import { InputError } from '../input-error';
import type { Report } from '../output';
import { cannotUse, placeOf } from '../place';
import type { PlaceSettings } from '../settings';

const summary = ({ tables, items, assets }: Contents) =>
  `${counted(tables, 'table')}, ${counted(items, 'hangar item')} and ${counted(assets, 'upload')}`;

export async function backup(path: string, settings: PlaceSettings): Promise<Report> {
  const [place, file] = [placeOf(settings), resolve(path)];
  if (!settings.databaseUrl && !existsSync(place.database))
    throw new InputError(`There are no games in ${place.name}. Name the server’s folder with --data.`);
  if (existsSync(file))
    throw new InputError(`${file} exists already. A backup never overwrites one: give a new file’s name.`);
  if (!existsSync(dirname(file))) throw new InputError(`There is no folder ${dirname(file)}.`);
  const contents = await backUp(place.database, file).catch((error: unknown) => {
    throw new InputError(`${place.name} could not be backed up: ${causeOf(error)}.`);
  });
  return { json: { file, bytes: statSync(file).size, ...contents }, text: `Backed up ${summary(contents)} to ${file}` };
}

export async function restore(path: string, settings: PlaceSettings): Promise<Report> {
  const place = placeOf(settings);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new InputError(`There is no file ${path}.`);
  const unlock = await place.lock(false).catch(cannotUse(place));
  try {
    const contents = await restoreInto(place.database, path);
    return { json: { data: place.name, ...contents }, text: `Restored ${summary(contents)} to ${place.name}` };
  } catch (error) {
    throw new InputError(`${path} could not be restored to ${place.name}: ${causeOf(error)}.`);
  } finally {
    await unlock();
  }
}
