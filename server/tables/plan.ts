import type { Theatre } from '#shared/formats/map';
import { FORMS } from '#shared/geometry/piece';
import type { Plan, PlanInk, PlanPiece } from '#shared/protocol/responses';
import type { Piece, Terms } from '#shared/skirmish/terms';

function inkOf({ form, water, ground, structure }: Piece, theatre: Theatre): PlanInk {
  if (water) return 'water';
  if (form === 'woods' && theatre === 'space') return 'rough';
  if (form === 'woods' || form === 'hill') return form;
  if (FORMS[form].role === 'surface') return ground === 'normal' ? 'paving' : 'rough';
  return structure === null ? 'rock' : 'building';
}

const toHalfInch = (inches: number) => Math.round(inches * 2) / 2;

function fromAbove(piece: Piece, theatre: Theatre): PlanPiece {
  const { form, at, size, rotation } = piece;
  const [width, depth] = [Math.max(1, toHalfInch(size[0])), Math.max(1, toHalfInch(size[2]))];
  const round = FORMS[form].plan === 'drum' ? 1 : 0;
  return [inkOf(piece, theatre), round, toHalfInch(at[0]), toHalfInch(at[1]), width, depth, Math.round(rotation)];
}

/** A battlefield from above, as finely as a small picture of it can show. */
export function planOf({ field, forces, gameType, objective }: Terms): Plan {
  const { width, depth, theatre, mat } = field;
  const isFlat = ({ form }: Piece) => FORMS[form].role === 'surface';
  const pieces = field.pieces
    .toSorted((a, b) => Number(isFlat(b)) - Number(isFlat(a)))
    .map((piece) => fromAbove(piece, theatre));
  const zones = forces.map(({ zone }) => zone);
  return { width, depth, theatre, mat, pieces, zones, objective: gameType === 'objective' ? objective : null };
}
