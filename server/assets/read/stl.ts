import { decode } from '#shared/formats/read-file';
import { counting, PRIMER, type Part } from '../model';
import { damaged, grouped, limitTriangles, Unusable } from '../unusable';
import { faultAt, numberIn } from './text';

const [HEADER, FACET] = [84, 50];
/** Some programs pad the end, or sign it. */
const SPARE_FACETS = 20;
const NOT_STL = 'The file is not an STL model, whatever its name says.';

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

const claimedBy = (bytes: Uint8Array) => viewOf(bytes).getUint32(HEADER - 4, true);

/** Only its length shows this for sure: many binary files open with "solid", as the text ones do. */
export const isWholeBinaryStl = (bytes: Uint8Array): boolean =>
  bytes.length >= HEADER && bytes.length === HEADER + FACET * claimedBy(bytes);

function binaryCorners(bytes: Uint8Array): Float32Array {
  if (bytes.length < HEADER) throw damaged('it is too short to be an STL');
  const room = (bytes.length - HEADER) / FACET;
  // A program that streams its output may never go back to fill in the count.
  const count = claimedBy(bytes) || (Number.isInteger(room) ? room : 0);
  if (count > room)
    throw damaged(
      `as an STL it should hold ${grouped(count)} triangles, but it ends after ${grouped(Math.floor(room))}`,
    );
  if (room - count > SPARE_FACETS) throw new Unusable(NOT_STL);
  limitTriangles(count);
  const [view, corners] = [viewOf(bytes), new Float32Array(count * 9)];
  for (let facet = 0; facet < count; facet++) {
    const afterNormal = HEADER + facet * FACET + 12;
    for (let at = 0; at < 9; at++) corners[facet * 9 + at] = view.getFloat32(afterNormal + at * 4, true);
  }
  return corners;
}

function textCorners(text: string): Float32Array {
  const corners: number[] = [];
  let [loopStart, isEnded] = [0, false];
  const tokens =
    /\b(?:vertex\s+(\S+)\s+(\S+)\s+(\S+)|(endloop)|(end ?solid).*|solid\b(?:(?!facet\s+normal).){0,200})/gi;
  for (const match of text.matchAll(tokens)) {
    const [, x, y, z, endsLoop, endsSolid] = match;
    isEnded = Boolean(endsSolid);
    if (x) {
      const corner = [numberIn(x), numberIn(y), numberIn(z)];
      if (!corner.every(Number.isFinite)) throw faultAt(text, match.index, 'a vertex needs three numbers');
      limitTriangles(corners.push(...corner) / 9);
    } else if (endsLoop || endsSolid) {
      if (corners.length - loopStart !== (endsLoop ? 9 : 0))
        throw faultAt(text, match.index, 'a facet needs three vertices');
      loopStart = corners.length;
    }
  }
  if (!isEnded) throw damaged('it stops before "endsolid"');
  return Float32Array.from(corners);
}

/** Its own normals are passed over, since they are flat at best and often zero. */
export function readStl(bytes: Uint8Array): Part[] {
  const head = decode(bytes.subarray(0, 2048));
  const isText = !isWholeBinaryStl(bytes) && !head.includes('\0');
  if (isText && !/\b(solid|facet)\b/i.test(head)) throw new Unusable(NOT_STL);
  const positions = isText ? textCorners(decode(bytes)) : binaryCorners(bytes);
  return [{ positions, indices: counting(positions.length / 3), look: PRIMER }];
}
