import { readdirSync, readFileSync, statSync, type Dirent } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { allOrRefusal, isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import { LARGEST_UPLOAD } from '#shared/protocol/assets';
import { formatByName, isModelName } from '../../assets/recognise';
import { sourceOf, TOO_LARGE, type Source } from '../../assets/sources';
import { grouped } from '../../assets/unusable';
import { filesInZip } from '../../assets/zip';
import { bytesOf, causeOf } from '../named-file';
import type { Findings } from './check';

/** A model may lie in someone's home folder, which is not worth searching to the end. */
const MOST_NEIGHBOURS = 5000;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The plain files in and under a folder, nearest first. Links are not followed. */
function filesUnder(root: string): Source[] {
  const [folders, files] = [[''], [] as Source[]];
  for (const folder of folders) {
    if (files.length + folders.length > MOST_NEIGHBOURS) break;
    for (const entry of entriesOf(join(root, folder))) {
      const name = join(folder, entry.name);
      const path = join(root, name);
      if (entry.isDirectory()) folders.push(name);
      if (entry.isFile()) files.push({ name, size: () => statSync(path).size, read: () => readFileSync(path) });
    }
  }
  return files;
}

async function sourceAt(path: string): Promise<Source | Refusal> {
  const bytes = await bytesOf(path, LARGEST_UPLOAD, `There is no file called "${path}".`);
  if (isRefusal(bytes)) return bytes;
  return bytes.length > LARGEST_UPLOAD ? refuse(TOO_LARGE) : sourceOf({ name: basename(path), bytes });
}

/** By its name, or by the names inside it if it is a zip. */
export async function holdsModel(path: string): Promise<boolean> {
  if (formatByName(path) !== 'zip') return isModelName(path);
  const zip = await sourceAt(path);
  try {
    return !isRefusal(zip) && filesInZip(zip.read()).some(({ name }) => isModelName(name));
  } catch {
    return false;
  }
}

/** Converts a model as an upload would be. Its side files are those named, and those in or under its folder. */
export async function checkModel(path: string, needed: string[] = []): Promise<Findings | Refusal> {
  const sources = allOrRefusal(await Promise.all([path, ...needed].map(sourceAt)));
  if (isRefusal(sources)) return sources;
  const { convert } = await import('../../assets/convert');
  const nearby = () => [...sources.slice(1), ...filesUnder(dirname(path))];
  const converted = await convert(sources.slice(0, 1), nearby).catch((error: Error) =>
    refuse(`The model or one of its side files cannot be read: ${causeOf(error)}.`),
  );
  if (isRefusal(converted)) return converted;
  const { triangles, size, warnings } = converted;
  if (!triangles || !size) return refuse('This is a picture, not a model.');
  const kept = triangles.kept < triangles.found ? `, of which ${grouped(triangles.kept)} are kept` : '';
  const sides = size.map((side) => Number(side.toPrecision(4))).join(' x ');
  return {
    facts: { triangles: triangles.found, size: size.map((side) => Number(side.toPrecision(7))) },
    summary: `Triangles: ${grouped(triangles.found)}${kept}. Size: ${sides}.`,
    warnings,
  };
}
