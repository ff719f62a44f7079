import { inspect } from 'node:util';
import { range } from '#shared/engine/collections';
import { anyOf, below } from './chance';

const NUMBERS = [0, -0, 1, -1, 2, 3, 7, 0.5, 1e-9, 48, 99, 240, 360, 1000, 65_536, 2 ** 31, 2 ** 53 - 1, -1e308, 1e308];
const INHERITED = ['__proto__', 'constructor', 'toString', 'length'];
export const WORDS = [...INHERITED, 'refused', '', ' ', 'a\0b', '\ud800', 'x\udc00', '<b>', "'; --", '機'.repeat(40)];
const SCRAPS = [...WORDS, ...'\n\r\t",;:#&<>[]{}()*/\\-+×', '&#0;', '<![CDATA[', '1e999', '9'.repeat(400), 'NaN'];

const nested = (depth) => range(depth).reduce((inner) => [inner], []);
const withKey = (object, key, value) => Object.defineProperty({ ...object }, key, { value, enumerable: true });

const IN_JSON = [null, true, false, [], {}, [null], nested(500), 'x'.repeat(3000), withKey({}, '__proto__', { a: 1 })];
/** What MessagePack can carry besides. */
export const BEYOND_JSON = [undefined, NaN, Infinity, new Date(0), new Date(NaN), Buffer.from('ab'), 2n ** 60n];

const isBranch = (value) => Array.isArray(value) || value?.constructor === Object;

/** Every value inside another, with the path to it. */
export function placesIn(value, path = [], places = []) {
  places.push({ path, value });
  if (isBranch(value) && path.length < 30)
    for (const key of Object.keys(value)) placesIn(value[key], [...path, key], places);
  return places;
}

function replaced(value, [key, ...rest], part) {
  if (key === undefined) return part;
  const inner = replaced(value[key], rest, part);
  return Array.isArray(value) ? value.with(Number(key), inner) : withKey(value, key, inner);
}

/** A value of the same type, which a schema may well let through. */
function kindred(random, value) {
  if (typeof value === 'number') return anyOf(random, [value + 1, value - 1, value * 10, anyOf(random, NUMBERS)]);
  if (typeof value === 'string') return random() < 0.7 ? anyOf(random, WORDS) : value + anyOf(random, WORDS);
  if (!isBranch(value)) return value === null ? anyOf(random, [0, 1, 'a']) : !value;
  if (Array.isArray(value)) {
    const at = below(random, value.length);
    const repeated = (times) => value.toSpliced(at, 0, ...range(times).flatMap(() => value.slice(at, at + 1)));
    return anyOf(random, [[], value.toSpliced(at, 1), value.toReversed(), repeated(1), repeated(20)]);
  }
  const entries = Object.entries(value);
  const at = below(random, entries.length);
  return random() < 0.7
    ? Object.fromEntries(entries.toSpliced(at, 1))
    : withKey(value, anyOf(random, WORDS), entries[at]?.[1] ?? 1);
}

const shapeOf = (path) => path.map((key) => (/\d/.test(key) ? '*' : key)).join('.');

const gathered = new WeakMap();

/** Places of one shape count as one, or the longest list would take nearly every change. */
function placesByShape(value) {
  if (gathered.has(value)) return gathered.get(value);
  const shapes = new Map();
  for (const place of placesIn(value)) {
    const shape = shapeOf(place.path);
    if (!shapes.has(shape)) shapes.set(shape, []);
    shapes.get(shape).push(place);
  }
  if (isBranch(value)) gathered.set(value, [...shapes.values()]);
  return [...shapes.values()];
}

/** A copy with a part or two changed, and what was changed in words. */
export function mutated(random, original, oddities = []) {
  const shapes = placesByShape(original);
  const [paths, changes] = [[], []];
  let value = original;
  do {
    const alike = anyOf(random, shapes);
    const { path, value: old } = anyOf(random, alike);
    const spelt = path.map((key) => `${key}.`).join('');
    if (paths.some((earlier) => spelt.startsWith(earlier))) break;
    const part = anyOf(random, [
      () => kindred(random, old),
      () => kindred(random, old),
      () => kindred(random, old),
      () => anyOf(random, alike).value,
      () => anyOf(random, anyOf(random, shapes)).value,
      () => anyOf(random, [...IN_JSON, ...oddities]),
    ])();
    value = replaced(value, path, part);
    paths.push(spelt);
    changes.push(`${spelt} = ${shown(part)}`);
  } while (random() < 0.3);
  return { value, changes: changes.join('; ') };
}

export const shown = (value) =>
  inspect(value, { depth: 5, breakLength: Infinity, compact: true, maxStringLength: 50, maxArrayLength: 8 });

/** Changes whole words, numbers and lines, which leaves most of a text's grammar standing. */
export function reworded(random, text) {
  const parts = text.split(anyOf(random, [/(\d+)/, /([\p{L}\d]+)/u, /(?<==")([^"]*)|(\n)/, /(\n|(?<=>)(?=<))/]));
  do {
    const at = below(random, parts.length) | 1;
    parts[at] = anyOf(random, [
      () => String(anyOf(random, NUMBERS)),
      () => anyOf(random, SCRAPS),
      () => anyOf(random, SCRAPS).repeat(500),
      () => parts[below(random, parts.length) | 1],
      () => anyOf(random, parts),
      () => '',
    ])();
  } while (random() < 0.5);
  return parts.join('');
}

/** Cuts, repeats or overwrites some bytes. */
export function damaged(random, original) {
  let bytes = Buffer.from(original);
  do {
    const at = below(random, bytes.length);
    const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)];
    const word = Buffer.from(Uint32Array.of(anyOf(random, [0, 1, 2 ** 31 - 1, 2 ** 32 - 1, 0x7fc00000])).buffer);
    const byte = Buffer.of(below(random, 256));
    bytes = Buffer.concat(
      anyOf(random, [
        [head],
        [head, tail.subarray(1 + below(random, 40))],
        [head, tail.subarray(0, below(random, 200)), tail],
        [head, word, tail.subarray(4)],
        [head, byte, tail.subarray(1)],
        [head, byte, tail.subarray(1)],
      ]),
    );
  } while (random() < 0.4);
  return bytes;
}
