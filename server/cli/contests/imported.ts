import { importFiles, LARGEST_IMPORT } from '#shared/formats/hangar-file';
import type { ItemFile } from '#shared/protocol/hangar';
import { cardStock, catalogue } from '../../content';
import { InputError, usable } from '../input-error';
import { bytesOf } from '../named-file';

const inputAt = async (name: string, ifMissing: string) => ({
  name,
  bytes: usable(await bytesOf(name, LARGEST_IMPORT, ifMissing)),
});

/** Reads a file in any form that the hangar takes, together with those that it needs. */
export async function importedFrom(path: string, needs: string[], ifMissing: string): Promise<ItemFile[]> {
  const inputs = [await inputAt(path, ifMissing)];
  for (const need of needs) inputs.push(await inputAt(need, `There is no file called "${need}".`));
  const [read, ...others] = importFiles(inputs, { ...catalogue, ...cardStock });
  const faulty = others.find(({ files }) => files.length === 0) ?? (read?.problems.length ? read : undefined);
  if (faulty) throw new InputError(`${faulty.name}: ${faulty.problems.join(' ')}`);
  return read?.files ?? [];
}
