import { decode } from '#shared/formats/read-file';
import { isWholeBinaryStl } from './read/stl';
import { labelOf } from './sources';
import { Unusable } from './unusable';

const NOUNS = { gltf: 'a glTF model', stl: 'an STL model', obj: 'an OBJ model', picture: 'a picture', zip: 'a zip' };

export type Format = keyof typeof NOUNS;

const ENDINGS: [Format, RegExp][] = [
  ['gltf', /\.(glb|gltf)$/i],
  ['stl', /\.stl$/i],
  ['obj', /\.obj$/i],
  ['picture', /\.(png|jpe?g|webp)$/i],
  ['zip', /\.zip$/i],
];

export const formatByName = (name: string): Format | undefined => ENDINGS.find(([, end]) => end.test(name))?.[0];

export const isModelName = (name: string): boolean => ['gltf', 'stl', 'obj'].includes(formatByName(name) ?? '');

const opening = (bytes: Uint8Array) => Buffer.from(bytes.subarray(0, 16)).toString('hex');

export const isGlb = (bytes: Uint8Array): boolean => opening(bytes).startsWith('676c5446');

/** PNG, JPEG or WebP. Nothing else reaches the decoder: an SVG, for one, can refer to other files. */
export const isPicture = (bytes: Uint8Array): boolean => /^(89504e47|ffd8ff|52494646.{8}57454250)/.test(opening(bytes));

const headOf = (bytes: Uint8Array) => decode(bytes.subarray(0, 0x10000));

function formatByContent(bytes: Uint8Array): Format | undefined {
  if (isWholeBinaryStl(bytes)) return 'stl';
  if (isGlb(bytes)) return 'gltf';
  if (isPicture(bytes)) return 'picture';
  if (opening(bytes).startsWith('504b0304')) return 'zip';
  const head = headOf(bytes);
  if (/^\s*\{/.test(head) && /"(asset|accessors|meshes|nodes)"\s*:/.test(head)) return 'gltf';
  if (/^[ \t]*facet\s+normal\s/im.test(head)) return 'stl';
  return /^[ \t]*(v[ \t]+[-+.\d]|mtllib[ \t])/im.test(head) ? 'obj' : undefined;
}

/** What a file is. Its name counts only where its content shows nothing, and may not contradict it. */
export function recognise(name: string, bytes: Uint8Array): Format {
  const label = labelOf(name);
  if (bytes.length === 0) throw new Unusable(`${label} is empty.`);
  const [named, found] = [formatByName(name), formatByContent(bytes)];
  if (named && found && named !== found)
    throw new Unusable(`${label} is named as ${NOUNS[named]}, but it is ${NOUNS[found]}. Correct its ending.`);
  if (found) return found;
  if (/^\s*(<!doctype html|<html|version https:\/\/git-lfs)/i.test(headOf(bytes)))
    throw new Unusable(`${label} is a web page or a link, and not the file itself. Download it again.`);
  if (named) return named;
  throw new Unusable(`${label} is not a GLB, glTF, STL or OBJ model, nor a PNG, JPEG or WebP picture.`);
}
