import jsonPatch from 'fast-json-patch';
import { immutableJSONPatch, type JSONPatchDocument } from 'immutable-json-patch';

/** One step of an RFC 6902 JSON Patch. */
export interface PatchStep {
  op: string;
  path: string;
  value?: unknown;
}

/** From nothing, it is the whole of `after`. */
export const diff = (before: unknown, after: unknown): PatchStep[] =>
  before === null ? [{ op: 'replace', path: '', value: after }] : jsonPatch.compare(before as object, after as object);

/** Whatever the patch leaves alone is shared with `before`, and so are the caches that are keyed on it. */
export const patched = <T>(before: T | null, patch: PatchStep[]): T =>
  immutableJSONPatch<T>(before, patch as JSONPatchDocument);

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;

/** Equal to `after`, but with every part that has not changed taken from `before`, where a diff skips it unread. */
export function sharing<T>(before: unknown, after: T): T {
  if (before === after || !isBranch(before) || !isBranch(after)) return after;
  if (Array.isArray(before) !== Array.isArray(after)) return after;
  const [keys, oldKeys] = [Object.keys(after), Object.keys(before)];
  const shared = (Array.isArray(after) ? [...after] : { ...after }) as Branch;
  let isSame = keys.length === oldKeys.length;
  keys.forEach((key, place) => {
    shared[key] = sharing(before[key], after[key]);
    isSame &&= key === oldKeys[place] && shared[key] === before[key];
  });
  return (isSame ? before : shared) as T;
}
