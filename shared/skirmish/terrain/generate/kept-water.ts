import { anySays } from '../../hooks/ask';
import { freshBattle } from '../../setup/muster';
import type { Piece, Terms } from '../../terms';
import { areApart } from './footprint';
import type { Laid, Site } from './site';

/** The water of a table, if any unit on it could go nowhere else. */
export function waterForBoats(terms: Terms): Piece[] {
  const battle = freshBattle(terms);
  const hasBoats = battle.units.some((unit) => anySays(battle, unit, 'keepsToWater', {}));
  return hasBoats ? terms.field.pieces.filter(({ water }) => water) : [];
}

/** It becomes shallows where it would otherwise bar a road, the objective or the ways between zones. */
export function layKeptWater(site: Site, water: Piece[]): void {
  const ways = [...site.laid];
  for (const { kind, size, at, rotation, outline } of water) {
    const draft = (piece: string): Laid => {
      const laid = site.draft({ piece, size: [...size] }, { at: { x: at[0], z: at[1] }, rotation });
      return { ...laid, piece: { ...laid.piece, ...(outline && { outline: outline.map(([x, z]) => [x, z]) }) } };
    };
    const same = draft(kind);
    const isClear = site.isOffObjective(same.print) && ways.every(({ print }) => areApart(same.print, print, 0));
    if (!(same.kind.water && isClear && site.admits(same))) site.laid.push(draft('shallows'));
  }
}
