import { unescape } from 'node:querystring';
import { isRefusal } from '#shared/engine/refusal';
import { readJson } from '#shared/formats/read-file';
import { LARGEST_UPLOAD } from '#shared/protocol/assets';
import { isGlb } from '../../recognise';
import { labelOf, type Surroundings } from '../../sources';
import { damaged, grouped, Unusable } from '../../unusable';
import { outlineOf, TOO_MANY_OBJECTS, type Outline } from './outline';

/** A glTF with every buffer and image at hand, under a name of our own, so that the library looks for nothing. */
export interface Container {
  json: Outline;
  resources: Record<string, Uint8Array>;
}

const [HEADER, CHUNK_HEADER] = [12, 8];
const MOST_VALUES = 3_000_000;
const IS_BEFORE_VALUE = new Uint8Array(256).map((_, code) => Number(',[{'.includes(String.fromCharCode(code))));

function chunksOf(bytes: Uint8Array): Uint8Array[] {
  if (bytes.length < HEADER + CHUNK_HEADER) throw damaged('it ends inside its header');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (view.getUint32(4, true) !== 2) throw new Unusable('Only glTF 2 can be read. Export the model again.');
  const length = view.getUint32(8, true);
  if (length > bytes.length) throw damaged(`it has ${grouped(bytes.length)} of its ${grouped(length)} bytes`);
  const chunks: Uint8Array[] = [];
  for (let at = HEADER; at + CHUNK_HEADER <= length && chunks.length < 2;) {
    const end = at + CHUNK_HEADER + view.getUint32(at, true);
    if (end > bytes.length) throw damaged('a chunk runs past its end');
    chunks.push(bytes.subarray(at + CHUNK_HEADER, end));
    at = end;
  }
  return chunks;
}

/** Some exporters pad the text with zeros. */
const unpadded = (text: Uint8Array) => text.subarray(0, text.findLastIndex((byte) => byte !== 0) + 1);

/** Parsing cannot be interrupted, so a thread that ran out of memory there would end the whole server. */
function limitValues(text: Uint8Array): void {
  let values = 0;
  for (let at = 0; at < text.length; at++) values += IS_BEFORE_VALUE[text[at]!]!;
  if (values > MOST_VALUES) throw new Unusable(TOO_MANY_OBJECTS);
}

function embedded(uri: string): Uint8Array | undefined {
  const [start] = /^data:[^,]{0,200},/i.exec(uri) ?? [];
  if (!start) return undefined;
  const data = uri.slice(start.length);
  return /;base64,$/i.test(start) ? Buffer.from(data, 'base64') : Buffer.from(unescape(data), 'latin1');
}

export function openContainer(bytes: Uint8Array, { find, warn }: Surroundings): Container {
  const [text = new Uint8Array(), binary] = isGlb(bytes) ? chunksOf(bytes) : [bytes];
  limitValues(text);
  const parsed = readJson(isGlb(bytes) ? unpadded(text) : text, LARGEST_UPLOAD);
  if (isRefusal(parsed)) throw new Unusable(`The model is cut off, damaged or no glTF. ${parsed.refused}`);
  const json = outlineOf(parsed.value);
  const resources: Container['resources'] = {};
  const nameOf = (uri: string) => labelOf(unescape(uri));

  json.buffers.forEach((buffer, at) => {
    const { uri } = buffer;
    // A buffer with no content stands for what meshopt unpacks.
    const content = uri ? (embedded(uri) ?? find(uri)) : ((at === 0 ? binary : undefined) ?? new Uint8Array());
    if (!content)
      throw new Unusable(`The model needs ${nameOf(uri ?? '')}, which did not come with it. Add that file.`);
    resources[(buffer.uri = `buffer-${at}`)] = content;
  });
  json.images.forEach((image, at) => {
    const { uri } = image;
    if (image['bufferView'] !== undefined) return void delete image.uri;
    const content = uri ? (embedded(uri) ?? find(uri)) : undefined;
    if (!content) warn(`The texture ${nameOf(uri ?? '')} did not come with the model, so it was left out.`);
    resources[(image.uri = `image-${at}`)] = content ?? new Uint8Array();
  });
  return { json, resources };
}
