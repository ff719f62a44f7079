import { sum } from '#shared/engine/collections';
import { refuse, type Refusal } from '#shared/engine/refusal';
import type { Uploaded } from '#shared/protocol/assets';
import { sizeOf, trianglesIn, type Part } from './model';
import { convertPicture } from './picture';
import { readGltf } from './read/gltf/gltf';
import { readObj } from './read/obj';
import { readStl } from './read/stl';
import { isModelName, recognise } from './recognise';
import { toBudget } from './shape/budget';
import { labelOf, meteredReader, sourceCalled, type Source, type Surroundings } from './sources';
import { damaged, Unusable } from './unusable';
import { writeGlb } from './write-glb';
import { filesInZip } from './zip';

export interface Converted extends Pick<Uploaded, 'kind' | 'name' | 'triangles' | 'warnings'> {
  content: Uint8Array<ArrayBuffer>;
  /** Of a model as it came: along x, y and z. */
  size?: number[];
}

const READERS = { gltf: readGltf, stl: readStl, obj: readObj };
const MOST_WARNINGS = 12;

function mainOf(sources: Source[]): Source {
  const [main, second] = sources.length > 1 ? sources.filter(({ name }) => isModelName(name)) : sources;
  if (!main)
    throw new Unusable('There is no GLB, glTF, STL or OBJ model among the files. Pictures come one at a time.');
  if (!second) return main;
  throw new Unusable(`There are several models, such as ${labelOf(main.name)} and ${labelOf(second.name)}. Send one.`);
}

const total = (parts: Part[]) => sum(parts.map(trianglesIn));

async function convertModel(parts: Part[], { warn }: Surroundings) {
  if (total(parts) === 0) throw new Unusable('The model has no triangles. Points and lines cannot be shown.');
  const size = sizeOf(parts);
  if (!size.every(Number.isFinite)) throw damaged('some of its corners are not numbers');
  const kept = await toBudget(parts, warn);
  if (kept.length === 0) throw new Unusable('The model has no surface: none of its triangles has an area.');
  return { content: await writeGlb(kept), size, triangles: { found: total(parts), kept: total(kept) } };
}

async function convertFiles(sources: Source[], nearby: () => Source[], isUnzipped = false): Promise<Converted> {
  const [main, read] = [mainOf(sources), meteredReader()];
  const [name, bytes] = [labelOf(main.name), read(main)];
  const format = recognise(name, bytes);
  if (format === 'picture')
    return { kind: 'picture', name, content: new Uint8Array(await convertPicture(bytes)), warnings: [] };
  if (format === 'zip') {
    if (isUnzipped) throw new Unusable('The zip holds another zip. Unpack it first.');
    return convertFiles(filesInZip(bytes), () => [], true);
  }

  const warnings = new Set<string>();
  let sideFiles: Source[] | undefined;
  const surroundings: Surroundings = {
    find(reference) {
      const source = sourceCalled((sideFiles ??= [...sources, ...nearby()]), reference);
      return source && read(source);
    },
    warn: (warning) => void warnings.add(warning),
  };
  const model = await convertModel(await READERS[format](bytes, surroundings), surroundings);
  return { kind: 'model', name, ...model, warnings: [...warnings].slice(0, MOST_WARNINGS) };
}

/** One model with its side files, a zip of the same, or one picture. More side files may lie `nearby`. */
export async function convert(sources: Source[], nearby = (): Source[] => []): Promise<Converted | Refusal> {
  try {
    return await convertFiles(sources, nearby);
  } catch (error) {
    if (error instanceof Unusable) return refuse(error.message);
    throw error;
  }
}
