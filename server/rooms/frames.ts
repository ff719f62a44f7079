import { Protocol } from 'colyseus';
import { unpack } from '@colyseus/msgpackr';

/** By MessagePack token, from 0xc4: how many bytes give its length, and how many more follow whatever that is. */
// prettier-ignore
const SIZES = [
  [1, 0], [2, 0], [4, 0], [1, 1], [2, 1], [4, 1], [0, 4], [0, 8], [0, 1], [0, 2], [0, 4], [0, 8], [0, 1], [0, 2],
  [0, 4], [0, 8], [0, 2], [0, 3], [0, 5], [0, 9], [0, 17], [1, 0], [2, 0], [4, 0], [2, 0], [4, 0], [2, 0], [4, 0],
];

const isExtension = (token: number) => (token >= 0xc7 && token <= 0xc9) || (token >= 0xd4 && token <= 0xd8);
const isContainer = (token: number) => token >= 0xdc;

/** Undefined, a date, and the keys of an object. Others let a message refer to itself, and so grow without end. */
const EXTENSIONS = [0x00, 0xff, 0x72];

/** The decoder makes room for a list before it reads it, so five bytes can ask for a hundred megabytes. */
function isModest(packed: Buffer): boolean {
  let promised = 0;
  for (let at = 0; at < packed.length;) {
    const token = packed.readUInt8(at++);
    if (token >= 0xa0 && token < 0xc0) at += token - 0xa0;
    const [counting, following = 0] = SIZES[token - 0xc4] ?? [];
    if (counting === undefined) continue;
    const length = counting && packed.readUIntBE(at, counting);
    if (isExtension(token) && !EXTENSIONS.includes(packed.readUInt8(at + counting))) return false;
    if (isContainer(token)) promised += length;
    at += counting + following + (isContainer(token) ? 0 : length);
  }
  return promised <= packed.length;
}

/** Whether Colyseus can safely read what came over a socket. Of anything else it logs a stack trace, or worse. */
export function isReadable(frame: Buffer): boolean {
  const [code, head = 0] = frame;
  if (code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM) return true;
  // A message's type is a small number, or a short word.
  if (code !== Protocol.ROOM_DATA || (head >= 0x80 && (head < 0xa0 || head >= 0xc0))) return false;
  const start = 2 + Math.max(0, head - 0xa0);
  if (start > frame.length || frame.subarray(2, start).some((byte) => byte >= 0x80)) return false;
  const packed = frame.subarray(start);
  try {
    if (!isModest(packed)) return false;
    if (packed.length > 0) unpack(packed);
    return true;
  } catch {
    return false;
  }
}
