import { Color, MathUtils, type BufferGeometry } from 'three';
import { range } from '#shared/engine/collections';
import { cast } from './cast';
import { grain, paletteOf } from './paint';
import { Sculpt, type Triple } from './sculpt';

/** Of a figure and its base, in inches. */
export interface Size {
  radius: number;
  height: number;
}

export interface Basing {
  /** The side's colour. */
  rim: string;
  /** From 0 to 5. Each has its own pattern. */
  side: number;
  ground: 'earth' | 'water' | 'void';
  /** Which of its side's platoons and squadrons it belongs to, counted from 1; 0 for none. */
  group: number;
}

export const BASE_THICKNESS = 0.15;
export const BASE_RADIUS = 60 / 25.4;
/** The flat of the rim, which carries the markings. */
const RIM = { inner: 1.98, outer: 2.3 };
const HALF_ARC = 60;
const SEGMENTS = 48;
/** Markings float this far over the rim, so that they do not flicker from across the table. */
const MARKING_HEIGHT = BASE_THICKNESS + 0.015;

/** Corners within one repeat of a rim pattern: `along` the rim and `out` across it, both from 0 to 1. */
type Motif = (readonly [along: number, out: number])[];

// prettier-ignore
const bar = (from: number, to: number, inner: number, outer: number): Motif =>
  [[from, inner], [from, outer], [to, outer], [to, inner]];

/** One for each side: plain, blocks, a line, teeth, diamonds and checks. */
// prettier-ignore
const PATTERNS: Motif[][] = [
  [],
  [bar(0.32, 0.68, 0.05, 0.95)],
  [bar(0, 0.5, 0.35, 0.65), bar(0.5, 1, 0.35, 0.65)],
  [[[0.05, 0.05], [0.5, 0.95], [0.95, 0.05]]],
  [[[0.2, 0.5], [0.5, 0.95], [0.8, 0.5], [0.5, 0.1]]],
  [bar(0, 0.5, 0.05, 0.5), bar(0.5, 1, 0.5, 0.95)],
];
const REPEATS = 14;

/** Degrees from straight ahead. */
function polar(degrees: number, radius: number, y: number): Triple {
  const angle = MathUtils.degToRad(degrees);
  return [Math.sin(angle) * radius, y, Math.cos(angle) * radius];
}

/** The pattern runs round the back only, which leaves the Sight Arc clear and shows the facing a second way. */
function rimPattern(on: Sculpt, side: number): void {
  const start = HALF_ARC + 6;
  const step = (360 - start * 2) / REPEATS;
  for (const motif of PATTERNS[side % PATTERNS.length] ?? []) {
    for (const repeat of range(REPEATS)) {
      const corners = motif.map(([along, out]) =>
        polar(start + (repeat + along) * step, MathUtils.lerp(RIM.inner, RIM.outer, out), MARKING_HEIGHT),
      );
      on.polygon('trim', ...corners);
    }
  }
}

function facingMarks(on: Sculpt): void {
  const arrow = on.at(0, 0.15, 0).pitch(90);
  arrow.wedge('recess', [1.56, 1.12, 0.08], [BASE_RADIUS, 0.04, 0.08]);
  arrow.wedge('marking', [1.62, 0.86, 0.11], [2.26, 0, 0.11]);
  for (const side of on.pair) {
    const tick = side.yaw(HALF_ARC).at(0, 0.15, 2.02);
    tick.box('recess', 0.17, 0.06, 0.6);
    tick.box('marking', 0.09, 0.09, 0.54);
  }
}

/** A lumpy grid, each square ring of it pulled into a circle: spokes would show as streaks. */
function surface(on: Sculpt, coat: Basing['ground']): void {
  const half = 7;
  const spot = (column: number, row: number): Triple => {
    const out = Math.max(Math.abs(column), Math.abs(row)) / half;
    const bump = out < 1 && coat !== 'void' ? grain(column, row) * 0.045 : 0;
    return polar(MathUtils.radToDeg(Math.atan2(column, row)), out * (RIM.inner + 0.02), BASE_THICKNESS - 0.015 + bump);
  };
  const steps = range(half * 2).map((step) => step - half);
  for (const column of steps) {
    for (const row of steps) {
      on.polygon(coat, spot(column, row), spot(column, row + 1), spot(column + 1, row + 1), spot(column + 1, row));
    }
  }
}

function scatter(on: Sculpt): void {
  for (const index of range(44)) {
    const size = index < 4 ? 0.26 : 0.05 + grain(index, 1) * 0.07;
    const stone = on.at(...polar(30 + grain(index, 2) * 300, 0.5 + grain(index, 3) * 1.35, 0.145)).yaw(index * 47);
    stone.scale(size).lean(12).wedge('stone', [0, 1.3, 1], [0.65, 0.7, 0.55, 0.12]);
  }
  for (const angle of [38, 112, 168, 215, 312]) {
    const tuft = on.at(...polar(angle, 1.45 + grain(angle) * 0.3, 0.13));
    for (const blade of range(7)) {
      const stalk = tuft
        .yaw(blade * 137)
        .at(0, 0, 0.04)
        .pitch(8 + blade * 6);
      stalk.turned('grass', 3, [0, 0.05], [0.2 + grain(angle, blade) * 0.14, 0]);
    }
  }
}

function stars(on: Sculpt): void {
  for (const index of range(30)) {
    const star = on.at(...polar(index * 137.5, 0.4 + grain(index) * 1.45, 0.14));
    star.turned('whiteHot', 4, [0, 0.02 + grain(index, 1) * 0.03], [0.02, 0]);
  }
}

/** A tab on the back of the rim, with a pip for each count. */
function groupMark(on: Sculpt, count: number): void {
  const step = Math.min(11, 90 / count);
  for (const pip of range(count)) {
    const tab = on.yaw(180 + (pip - (count - 1) / 2) * step).at(0, BASE_THICKNESS, 2.06);
    tab.box('recess', 0.52, 0.1, 0.5);
    tab.rod('marking', 0, 0.09, step / 70);
  }
}

export function castBase({ rim, side, ground, group }: Basing): BufferGeometry {
  const { r, g, b } = new Color(rim);
  const isPale = 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.35;
  const palette = paletteOf({ main: rim, second: rim, trim: isPale ? '#1c1d22' : '#f1ede0', glow: rim });

  const base = new Sculpt();
  base.turned(
    'main',
    SEGMENTS,
    [0, BASE_RADIUS],
    [BASE_THICKNESS, RIM.outer],
    [BASE_THICKNESS, RIM.inner],
    [0.1, RIM.inner],
  );
  // The rim's two flat ends are never seen, but would cut through a base that is bent over a hillside.
  for (const piece of base.pieces) piece.faces = piece.faces.filter(({ corners }) => corners.length < SEGMENTS);
  rimPattern(base, side);
  facingMarks(base);
  groupMark(base, group);
  surface(base, ground);
  if (ground === 'earth') scatter(base);
  if (ground === 'void') stars(base);

  return cast(base.pieces, ({ coat }) => ({
    // A little glow keeps the side's colour readable in shadow and at night.
    glow: coat === 'main' ? 0.15 : 0,
    dab(into, { point }) {
      into.copy(palette[coat].colour);
      if (coat === ground) into.multiplyScalar(0.65 + grain(point.x, point.z) * 0.45);
      if (coat === 'grass' || coat === 'stone') into.multiplyScalar(0.3 + point.y * 2.4);
    },
  }));
}
