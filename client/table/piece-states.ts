import { useShallow } from 'zustand/react/shallow';
import type { PieceState } from '#models/scenery/scenery';
import type { Battle } from '#shared/skirmish/battle';
import type { Piece } from '#shared/skirmish/terms';
import { standingField } from '#shared/skirmish/terrain/standing';
import { useBattle } from '../battle/stage';

function stateOf(battle: Battle, piece: Piece): PieceState {
  if (battle.damagedPieces[piece.id] === undefined) return 'whole';
  return standingField(battle).pieces.includes(piece) ? 'damaged' : 'fallen';
}

/** The same array until a piece enters or leaves that state, so that a second hit rebuilds nothing. */
export const usePiecesThatAre = (state: PieceState): Piece[] =>
  useBattle(useShallow((battle) => battle.terms.field.pieces.filter((piece) => stateOf(battle, piece) === state)));
