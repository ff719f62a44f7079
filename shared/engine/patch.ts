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

/** A field that was undefined is missing once it has been stored, and a missing field cannot be replaced. */
const setting = (step: PatchStep) =>
  step.op === 'replace' && /\/\D[^/]*$/.test(step.path) ? { ...step, op: 'add' } : step;

/** Whatever the patch leaves alone is shared with `before`, and so are the caches that are keyed on it. */
export const patched = <T>(before: T | null, patch: PatchStep[]): T =>
  immutableJSONPatch<T>(before, patch.map(setting) as JSONPatchDocument);
