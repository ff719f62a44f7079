import { cachedByIdentity, unique } from '#shared/engine/collections';
import type { MapPiece } from '#shared/formats/map';

/** The same for equal pieces, even after a trip to the server. */
export const keyOf = cachedByIdentity(
  ({ piece, name, at, size, rotation, elevation, outline, rules, model }: MapPiece) =>
    JSON.stringify([piece, name, at, size, rotation, elevation, outline, rules, model]),
);

/** Where some pieces are after their list has changed. Pieces have no ids, so they are known by what they are. */
export function followed(chosen: number[], before: MapPiece[], after: MapPiece[]): number[] {
  if (before === after || chosen.length === 0) return chosen;
  const [was, now] = [before.map(keyOf), after.map(keyOf)];
  const altered = (keys: string[], others: string[]) => {
    const known = new Set(others);
    return keys.flatMap((key, index) => (known.has(key) ? [] : [index]));
  };
  const [lost, gained] = [altered(was, now), altered(now, was)];
  // Pieces that changed are paired in order, unless the list was replaced by other things.
  const isEdit =
    lost.length === gained.length &&
    lost.every((index, nth) => before[index]?.piece === after[gained[nth] ?? -1]?.piece);
  const placeOf = (index: number) => {
    const key = was[index] ?? '';
    if (now[index] === key) return index;
    if (!lost.includes(index)) return now.indexOf(key);
    return isEdit ? (gained[lost.indexOf(index)] ?? -1) : -1;
  };
  return unique(chosen.map(placeOf).filter((index) => index >= 0));
}
