import type { MapPiece, PieceKind, PieceRules } from '#shared/formats/map';
import { FORMS } from '#shared/geometry/piece';
import { isSame } from '../../../hangar/same';

/** A piece, with all that it leaves to its kind filled in. */
export interface Inspected {
  index: number;
  piece: MapPiece;
  kind: PieceKind;
  size: PieceKind['size'];
  rules: PieceRules;
  isFlat: boolean;
}

export function inspect(terrain: MapPiece[], indices: readonly number[], kit: ReadonlyMap<string, PieceKind>) {
  return indices.flatMap((index): Inspected[] => {
    const piece = terrain[index];
    const kind = piece && kit.get(piece.piece);
    if (!kind) return [];
    const isFlat = FORMS[kind.form].role === 'surface';
    return [{ index, piece, kind, size: piece.size ?? kind.size, rules: { ...kind, ...piece.rules }, isFlat }];
  });
}

/** The value that they all have, if they do. */
export function shared<Value>(pieces: Inspected[], valueOf: (piece: Inspected) => Value): Value | undefined {
  const values = new Set(pieces.map(valueOf));
  return values.size === 1 ? [...values][0] : undefined;
}

/** A piece keeps only the rules that differ from its kind's. */
export function withRules({ piece, kind }: Inspected, changes: Partial<PieceRules>): MapPiece {
  const differing = Object.entries({ ...piece.rules, ...changes }).filter(
    ([rule, value]) => !isSame(value, kind[rule as keyof PieceRules]),
  );
  return { ...piece, rules: differing.length > 0 ? Object.fromEntries(differing) : undefined };
}
