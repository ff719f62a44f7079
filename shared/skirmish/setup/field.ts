import { lookUp } from '../../engine/look-up';
import { allOrRefusal, isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { BattleMap } from '../../formats/map';
import type { Catalogue } from '../catalogue';
import type { Field, Piece } from '../terms';
import { pieceId } from '../terrain/structures';

/** Copies each piece's rules out of the catalogue, so that a later change to the kit alters no match. */
export function fieldOf({ name, table, terrain }: BattleMap, catalogue: Pick<Catalogue, 'terrain'>): Field | Refusal {
  const pieces = allOrRefusal(
    terrain.map(({ piece, name: called, size, rules, ...laid }, index): Piece | Refusal => {
      const kind = lookUp(catalogue.terrain, piece, 'terrain piece');
      if (isRefusal(kind)) return refuse(`Piece ${index + 1}: ${kind.refused}`);
      const { at } = laid;
      if (at[0] > table.width || at[1] > table.depth) {
        return refuse(`Piece ${index + 1} is at ${at.join(', ')}, off a table of ${table.width} by ${table.depth}.`);
      }
      const own = { id: pieceId(index), kind: kind.id, name: called ?? kind.name, size: size ?? kind.size };
      return { ...kind, ...rules, ...laid, ...own };
    }),
  );
  return isRefusal(pieces) ? pieces : { name, ...table, pieces };
}
