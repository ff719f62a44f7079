import { lookUp } from '../../engine/look-up';
import { allOrRefusal, isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { BattleMap, MapPiece, PieceKind } from '../../formats/map';
import { takesOutline } from '../../geometry/piece';
import type { Catalogue } from '../catalogue';
import type { Field, Piece } from '../terms';
import { pieceId } from '../terrain/structures';

function faultOf({ at, outline, model }: MapPiece, kind: PieceKind, table: BattleMap['table']): string | undefined {
  if (at[0] > table.width || at[1] > table.depth)
    return `is at ${at.join(', ')}, off a table of ${table.width} by ${table.depth}`;
  if (outline && !takesOutline(kind.form)) return 'has an "outline", which only woods and flat pieces can have';
  if (model && kind.form !== 'model') return 'has a "model", so its "piece" should be "model"';
  return !model && kind.form === 'model' ? 'names no "model"' : undefined;
}

/** Copies each piece's rules out of the catalogue, so that a later change to the kit alters no match. */
export function fieldOf({ name, table, terrain }: BattleMap, catalogue: Pick<Catalogue, 'terrain'>): Field | Refusal {
  const pieces = allOrRefusal(
    terrain.map((line, index): Piece | Refusal => {
      const { piece, name: called, size, rules, ...laid } = line;
      const kind = lookUp(catalogue.terrain, piece, 'terrain piece');
      if (isRefusal(kind)) return refuse(`Piece ${index + 1}: ${kind.refused}`);
      const fault = faultOf(line, kind, table);
      if (fault) return refuse(`Piece ${index + 1} ${fault}.`);
      const own = { id: pieceId(index), kind: kind.id, name: called ?? kind.name, size: size ?? kind.size };
      return { ...kind, ...rules, ...laid, ...own };
    }),
  );
  return isRefusal(pieces) ? pieces : { name, ...table, pieces };
}
