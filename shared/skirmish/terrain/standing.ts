import { cachedByIdentity } from '../../engine/collections';
import type { Battle } from '../battle';
import type { Field } from '../terms';

const fieldsLeftOf = cachedByIdentity<Field, Map<string, Field>>(() => new Map());

export const fallenAmong = cachedByIdentity((damaged: Battle['damagedPieces']) =>
  Object.keys(damaged).filter((id) => damaged[id] === 0),
);

/** The table without the pieces that have fallen. The same losses give the same object, so it can key a cache. */
export function standingField({ terms: { field }, damagedPieces }: Pick<Battle, 'terms' | 'damagedPieces'>): Field {
  const fallen = fallenAmong(damagedPieces);
  if (fallen.length === 0) return field;
  const [known, key] = [fieldsLeftOf(field), fallen.join()];
  const left = known.get(key) ?? { ...field, pieces: field.pieces.filter(({ id }) => !fallen.includes(id)) };
  known.set(key, left);
  return left;
}
