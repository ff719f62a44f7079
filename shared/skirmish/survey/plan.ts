import { isRefusal } from '../../engine/refusal';
import type { Theatre } from '../../formats/map';
import type { ScenarioWithMap } from '../../formats/scenario';
import type { Rectangle } from '../../geometry/measure';
import { FORMS } from '../../geometry/piece';
import type { Plan, PlanInk, PlanPiece } from '../../protocol/responses';
import type { Catalogue } from '../catalogue';
import { zoneAsDrawn } from '../setup/drawn-zone';
import { fieldOf } from '../setup/field';
import type { Piece, Terms } from '../terms';

function inkOf({ form, water, ground, structure }: Piece, theatre: Theatre): PlanInk {
  if (water) return 'water';
  if (form === 'woods' && theatre === 'space') return 'rough';
  if (form === 'woods' || form === 'hill') return form;
  if (FORMS[form].role === 'surface') return ground === 'normal' ? 'paving' : 'rough';
  return structure === null ? 'rock' : 'building';
}

const toHalfInch = (inches: number) => Math.round(inches * 2) / 2;

function shapeOf({ form, outline, size }: Piece): PlanPiece[1] {
  if (outline) return outline.flatMap(([x, z]) => [toHalfInch(x * size[0]), toHalfInch(z * size[2])]);
  return FORMS[form].plan === 'drum' ? 1 : 0;
}

function fromAbove(piece: Piece, theatre: Theatre): PlanPiece {
  const { at, size, rotation } = piece;
  const [width, depth] = [Math.max(1, toHalfInch(size[0])), Math.max(1, toHalfInch(size[2]))];
  const [x, z] = [toHalfInch(at[0]), toHalfInch(at[1])];
  return [inkOf(piece, theatre), shapeOf(piece), x, z, width, depth, Math.round(rotation)];
}

/** What lies on top is drawn last. */
const layerOf = ({ form, elevation = 0 }: Piece) => elevation + (FORMS[form].role === 'surface' ? 0 : 0.01);

type Laid = Pick<Terms, 'field' | 'gameType' | 'objective'> & { forces: { zone: Rectangle }[] };

/** A battlefield from above, as finely as a small picture of it can show. */
export function planOf({ field, forces, gameType, objective }: Laid): Plan {
  const { width, depth, theatre, mat, picture } = field;
  return {
    ...{ width, depth, theatre, mat, picture },
    pieces: field.pieces.toSorted((a, b) => layerOf(a) - layerOf(b)).map((piece) => fromAbove(piece, theatre)),
    zones: forces.map(({ zone }) => zone),
    objective: gameType === 'objective' ? objective : null,
  };
}

/** The plan of a scenario that may not be playable yet. A piece that cannot be laid is left out. */
export function sketchOf(scenario: ScenarioWithMap, kit: Pick<Catalogue, 'terrain'>): Plan {
  const { map, gameType, sides } = scenario;
  const pieces = map.terrain.flatMap((piece) => {
    const alone = fieldOf({ ...map, terrain: [piece] }, kit);
    return isRefusal(alone) ? [] : alone.pieces;
  });
  const [x, z] = scenario.objective ?? [map.table.width / 2, map.table.depth / 2];
  const forces = sides.map((side) => ({ zone: zoneAsDrawn(side) }));
  return planOf({ field: { name: map.name, ...map.table, pieces }, forces, gameType, objective: { x, z } });
}
