import { present } from '../../engine/present';
import type { Pool } from '../attack/attack';
import type { Battle } from '../battle';
import type { Piece, Terms } from '../terms';

export interface Structure {
  name: string;
  armour: Pool;
  integrity: number;
  /** To each unit that is in it or on it when it falls. */
  damage: number;
}

export const STRUCTURES: Record<Extract<Piece['structure'], string>, Structure> = {
  forest: { name: 'Natural cover', armour: { dice: 1, on: 6 }, integrity: 3, damage: 1 },
  house: { name: 'Small building', armour: { dice: 2, on: 6 }, integrity: 4, damage: 2 },
  store: { name: 'Medium building', armour: { dice: 2, on: 5 }, integrity: 6, damage: 3 },
  military: { name: 'Large or military building', armour: { dice: 3, on: 4 }, integrity: 12, damage: 4 },
  tower: { name: 'Tower', armour: { dice: 2, on: 4 }, integrity: 5, damage: 4 },
  bridge: { name: 'Bridge', armour: { dice: 3, on: 5 }, integrity: 6, damage: 4 },
  explosive: { name: 'Explosive', armour: { dice: 2, on: 6 }, integrity: 3, damage: 6 },
};

/** Null for a piece that cannot be destroyed. */
export const structureOf = ({ structure }: Pick<Piece, 'structure'>): Structure | null =>
  typeof structure === 'string' ? STRUCTURES[structure] : structure && { ...structure, name: 'Structure' };

const PREFIX = 'piece-';

export const pieceId = (index: number): string => `${PREFIX}${index + 1}`;

export const isPieceId = (id: string): boolean => id.startsWith(PREFIX);

/** Standing or fallen. */
export const findPiece = ({ field }: Terms, id: string | null | undefined): Piece | undefined =>
  field.pieces.find((piece) => piece.id === id);

export const pieceOf = (terms: Terms, id: string): Piece => present(findPiece(terms, id), `the unit or piece ${id}`);

/** Null for a piece that cannot be destroyed. */
export const integrityOfPiece = ({ damagedPieces }: Battle, piece: Piece): number | null =>
  damagedPieces[piece.id] ?? structureOf(piece)?.integrity ?? null;

export const isIndestructible = (terms: Terms, id: string): boolean => findPiece(terms, id)?.structure === null;
