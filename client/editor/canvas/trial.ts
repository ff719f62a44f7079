import { cachedByIdentity } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import { isRefusal } from '#shared/engine/refusal';
import type { Army } from '#shared/formats/army';
import { LONGEST_TABLE_SIDE } from '#shared/formats/fields';
import type { BattleMap, MapPiece } from '#shared/formats/map';
import type { ScenarioSide, ScenarioWithMap } from '#shared/formats/scenario';
import type { Point } from '#shared/geometry/measure';
import { musterArmy } from '#shared/skirmish/armies/roster';
import type { BattleView } from '#shared/skirmish/prompts';
import { fieldOf } from '#shared/skirmish/setup/field';
import { freshBattle } from '#shared/skirmish/setup/muster';
import type { Field, Piece, Terms, UnitId, UnitSheet } from '#shared/skirmish/terms';
import { pieceId } from '#shared/skirmish/terrain/structures';
import { SUIT_LIKE } from '#shared/skirmish/types/unit-type';
import { zoneAsDrawn } from '#shared/skirmish/setup/drawn-zone';
import type { Stock } from '../../hangar/state';
import { dropped } from '../../table/surface';
import { sizeOf, type Kit } from '../edits/layout';
import { objectiveOf } from '../edits/marks';
import type { TestSuit } from '../state';

/** The editor shows a battle that is never played. Nothing here refuses, so any scenario can be looked at. */

const ANY_TABLE: BattleMap = {
  format: 'sortie/map',
  version: 1,
  name: 'Any',
  table: { width: LONGEST_TABLE_SIDE, depth: LONGEST_TABLE_SIDE, theatre: 'planet', mat: 'grass' },
  terrain: [],
};
const ABOVE_ALL = 500;
const FIT = { now: 4, start: 4 };

/** A piece that the rules refuse is shown as a block. */
export function laid(piece: MapPiece, kit: Kit): Piece {
  const [own] = [piece, { piece: 'block', at: piece.at, rotation: piece.rotation, size: sizeOf(piece, kit) }].flatMap(
    (each) => {
      const field = fieldOf({ ...ANY_TABLE, terrain: [each] }, { terrain: kit });
      return isRefusal(field) ? [] : field.pieces;
    },
  );
  return present(own, 'a piece');
}

export const trialField = ({ name, table, terrain }: BattleMap, kit: Kit): Field => ({
  name,
  ...table,
  pieces: terrain.map((piece, index) => ({ ...laid(piece, kit), id: pieceId(index) })),
});

const sheetsIn = cachedByIdentity((stock: Stock) =>
  cachedByIdentity((army: Army): UnitSheet[] => {
    const roster = musterArmy(army, stock);
    return isRefusal(roster) ? [] : roster.sheets;
  }),
);

function sheetsOf({ army }: Pick<ScenarioSide, 'army'>, stock: Stock): UnitSheet[] {
  const whole = typeof army === 'string' ? stock.armies.get(army) : army;
  return whole ? sheetsIn(stock)(whole) : [];
}

/** A suit of the usual size, with no ability that could bend a ruling. */
const plainSuit = cachedByIdentity((stock: Stock): UnitSheet => {
  const sheets = sheetsOf({ army: 'federation-starter' }, stock);
  const suit = present(
    sheets.findLast(({ type }) => type === 'suit'),
    'a suit',
  );
  return { ...suit, build: SUIT_LIKE.build, abilities: [], commander: false, group: null };
});

export const suitId = (number: number): UnitId => `suit-${number}`;

export const placedId = (seat: number, unit: number): UnitId => `placed-${seat}-${unit}`;

export interface Standing extends Point {
  id: UnitId;
  facing: number;
}

export const standingOn = ({ sides }: Pick<ScenarioWithMap, 'sides'>, suits: TestSuit[]): Standing[] => [
  ...suits.map(({ number, ...pose }) => ({ id: suitId(number), ...pose })),
  ...sides.flatMap(({ placed = [] }, seat) =>
    placed.map(({ unit, at: [x, z], facing }) => ({ id: placedId(seat, unit), x, z, facing })),
  ),
];

export const MOST_SUITS = 6;

/** Each test suit is a force of its own, so that cover can be read between any two. */
export function trialTerms(scenario: ScenarioWithMap, field: Field, stock: Stock): Terms {
  const { name, briefing, gameType, options, sides } = scenario;
  const armies = sides.map((side, seat) => ({
    zone: zoneAsDrawn(side),
    sheets: sheetsOf(side, stock).map((sheet, unit) => [placedId(seat, unit), sheet] as const),
  }));
  const suits = Array.from({ length: MOST_SUITS }, (_, index) => ({
    zone: { from: { x: 0, z: 0 }, to: { x: field.width, z: field.depth } },
    sheets: [[suitId(index + 1), { ...plainSuit(stock), name: `Test suit ${index + 1}` }] as const],
  }));
  const all = [...armies, ...suits];
  return {
    name,
    briefing,
    gameType,
    options,
    field,
    objective: objectiveOf(scenario),
    forces: all.map(({ zone, sheets }, seat) => ({
      name: `Side ${seat + 1}`,
      faction: sheets[0]?.[1].faction ?? '',
      team: seat,
      zone,
      units: sheets.map(([id]) => id),
    })),
    sheets: Object.fromEntries(all.flatMap(({ sheets }) => sheets)),
  };
}

/** Each unit stands on whatever is highest at its spot. Those with no spot are left undeployed. */
export function trialBattle(terms: Terms, standing: Standing[]): BattleView {
  const { stack: _, ...battle } = freshBattle(terms);
  const units = battle.units.map((unit) => {
    const spot = standing.find(({ id }) => id === unit.id);
    if (!spot) return unit;
    const pose = dropped(battle, { x: spot.x, y: ABOVE_ALL, z: spot.z, facing: spot.facing });
    return { ...unit, status: 'fielded' as const, carrier: null, pose, health: FIT, mind: FIT };
  });
  return { ...battle, units, prompt: null };
}
