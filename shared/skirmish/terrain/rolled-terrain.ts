import { range, rankedBy, sum } from '../../engine/collections';
import { diceStream, type Dice } from '../../engine/dice';
import type { BattleMap, PieceKind } from '../../formats/map';
import { snap, toTable, type Point, type Rectangle } from '../../geometry/measure';
import { FORMS } from '../../geometry/piece';
import type { Catalogue } from '../catalogue';
import { PIECE_SIZES, SPACE, themeOn } from './themes';

type Line = BattleMap['terrain'][number];

/** A piece on the table, with the rectangle around it. */
interface Laid {
  line: Line;
  bounds: Rectangle;
  stopsBases: boolean;
}

/** env.terrain-count: what is taken off the die for each size. */
const FEWER = { large: 3, medium: 1, small: 0 };
/** In inches: between two pieces that stop bases, and between any others. */
const [LANE, VERGE] = [5.5, 0.5];
const SPOTS_EACH_WAY = 14;
const TURNS = { built: [0, 90, 180, 270], wild: [0, 20, 160, 180, 205, 340] };

const gapBetween = (a: Rectangle, b: Rectangle): number =>
  Math.hypot(Math.max(0, a.from.x - b.to.x, b.from.x - a.to.x), Math.max(0, a.from.z - b.to.z, b.from.z - a.to.z));

function quartersOf({ width, depth }: BattleMap['table']): Rectangle[] {
  return [0, depth / 2].flatMap((z) =>
    [0, width / 2].map((x) => ({ from: { x, z }, to: { x: x + width / 2, z: z + depth / 2 } })),
  );
}

/** The same items, begun from one that the dice choose. */
function cut<T>(items: readonly T[], dice: Dice): T[] {
  const start = sum(dice.roll(4).map((face, place) => (face - 1) * 6 ** place)) % items.length;
  return [...items.slice(start), ...items.slice(0, start)];
}

/** Every way to lay a piece at one turn, wholly inside a quarter. */
function layingsOf(kind: PieceKind, scale: number, rotation: number, { from, to }: Rectangle): Laid[] {
  const size: Line['size'] = [snap(kind.size[0] * scale), snap(kind.size[1] * scale), snap(kind.size[2] * scale)];
  const corners = [-1, 1].map((side) => toTable({ x: size[0] / 2, z: (side * size[2]) / 2 }, { x: 0, z: 0 }, rotation));
  const reach = (axis: keyof Point) => Math.max(...corners.map((corner) => Math.abs(corner[axis])));
  const spotsAlong = (axis: keyof Point) => {
    const [first, last] = [from[axis] + reach(axis) + VERGE, to[axis] - reach(axis) - VERGE];
    return first > last
      ? []
      : range(SPOTS_EACH_WAY).map((step) => snap(first + ((last - first) * step) / (SPOTS_EACH_WAY - 1)));
  };
  const stopsBases = kind.ground === 'sheer' || ['platform', 'obstacle'].includes(FORMS[kind.form].role);
  const half = { x: reach('x'), z: reach('z') };
  return spotsAlong('x').flatMap((x) =>
    spotsAlong('z').map((z): Laid => ({
      line: { piece: kind.id, at: [x, z], size, rotation },
      bounds: { from: { x: x - half.x, z: z - half.z }, to: { x: x + half.x, z: z + half.z } },
      stopsBases,
    })),
  );
}

/**
 * The map's table under new terrain (env.terrain-roll). Each quarter takes four dice: its theme, then its large, medium
 * and small pieces. The quarters go from (0, 0) along x, then along z. A piece that finds no room is left out.
 */
export function rollTerrain(map: BattleMap, keepClear: Rectangle[], kit: Catalogue['terrain'], dice: Dice): BattleMap {
  const inSpace = map.table.theatre === 'space';
  const quarters = quartersOf(map.table).map((area) => ({ area, faces: dice.roll(1 + PIECE_SIZES.length) }));
  // Where the pieces go follows from those faces, so that the players have only sixteen dice to check.
  const whim = diceStream(quarters.flatMap(({ faces }) => faces).join(''));
  const laid: Laid[] = [];

  const fits = ({ bounds, stopsBases }: Laid) =>
    keepClear.every((area) => gapBetween(area, bounds) > 0) &&
    laid.every((other) => gapBetween(other.bounds, bounds) >= (stopsBases && other.stopsBases ? LANE : VERGE));

  function layOneOf(choices: Record<string, number>, area: Rectangle): void {
    const rarity = ([id]: [string, number]) => -laid.filter(({ line }) => line.piece === id).length;
    for (const [id, scale] of rankedBy(cut(Object.entries(choices), whim), rarity)) {
      const kind = kit.get(id);
      if (!kind) continue;
      for (const rotation of cut(inSpace || kind.structure === null ? TURNS.wild : TURNS.built, whim)) {
        const free = layingsOf(kind, scale, rotation, area).filter(fits);
        const [chosen] = cut(free, whim);
        if (chosen) return void laid.push(chosen);
      }
    }
  }

  // Large pieces go down first all over the table, so that small ones never take their room.
  PIECE_SIZES.forEach((size, index) => {
    for (const { area, faces } of quarters) {
      const [themeFace = 1, ...countFaces] = faces;
      const choices = (inSpace ? SPACE : themeOn(themeFace))[size];
      for (let left = (countFaces[index] ?? 0) - FEWER[size]; left > 0; left--) layOneOf(choices, area);
    }
  });
  return { ...map, terrain: laid.map(({ line }) => line) };
}
