import { cachedByIdentity } from '../../engine/collections';
import { snapFacing } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { SUIT_BASE } from '../scale';
import { freshUnit } from '../setup/fresh-unit';
import type { Piece, Sheet } from '../terms';
import { integrityOfPiece, structureOf } from './structures';

const UNYIELDING = { armour: { dice: 0, on: 6 }, integrity: 1 };

export const sheetOfPiece = cachedByIdentity(({ name, kind, structure, size }: Piece): Sheet => {
  const { armour, integrity } = structureOf({ structure }) ?? UNYIELDING;
  return {
    ...{ name, armour, integrity },
    profile: { id: kind, name, derived: [] },
    type: 'terrain',
    build: { shape: 'cluster', height: size[1], base: SUIT_BASE },
    ...{ faction: '', tags: [], weapons: [], abilities: [], pilot: { traits: [] }, commander: false, fists: false },
    ...{ move: 0, actions: 0, transport: 0, basePoints: 0, points: 0 },
    ...{
      boost: null,
      flank: null,
      shield: null,
      locations: null,
      squad: null,
      launcher: null,
      parent: null,
      group: null,
    },
  };
});

/** It is made afresh each time, so changing it changes nothing. Its dice are rolled by whoever's turn it is. */
export function standInFor(battle: Battle, piece: Piece): Unit {
  const integrity = integrityOfPiece(battle, piece) ?? UNYIELDING.integrity;
  return {
    ...freshUnit(sheetOfPiece(piece), piece.id, battle.seat),
    status: integrity > 0 ? 'fielded' : 'destroyed',
    pose: { x: piece.at[0], y: 0, z: piece.at[1], facing: snapFacing(piece.rotation) },
    integrity,
  };
}
