import { sum } from '../../../engine/collections';
import type { Dice } from '../../../engine/dice';
import type { BattleMap } from '../../../formats/map';
import type { Rectangle } from '../../../geometry/measure';
import { areaOfQuarter, QUARTERS, type Quarter } from '../../victory/quarters';
import { PIECE_SIZES, themeIn, themeOn, type PieceSize, type SectionTheme, type ThemeId } from '../themes';

const FEWEST_PIECES = 12;

export interface Section {
  quarter: Quarter;
  area: Rectangle;
  theme: SectionTheme;
  /** For its theme, then its large, medium and small pieces. The first counts only when themes are rolled. */
  faces: number[];
  counts: Record<PieceSize, number>;
}

const piecesIn = ({ counts }: Section) => sum(PIECE_SIZES.map((size) => counts[size]));

/** env.terrain-roll, env.terrain-count. If the dice give too few pieces, the barest quarters gain small ones. */
export function rollSections(table: BattleMap['table'], theme: ThemeId, dice: Dice): Section[] {
  const sections = QUARTERS.map((quarter): Section => {
    const faces = dice.roll(1 + PIECE_SIZES.length);
    const [themeFace = 1, large = 1, medium = 1, small = 1] = faces;
    return {
      quarter,
      area: areaOfQuarter(table, quarter),
      theme: themeIn(table.theatre, theme === 'rolled' ? themeOn(themeFace) : theme),
      faces,
      counts: { large: Math.max(0, large - 3), medium: medium - 1, small },
    };
  });
  while (sum(sections.map(piecesIn)) < FEWEST_PIECES)
    sections.reduce((barest, other) => (piecesIn(other) < piecesIn(barest) ? other : barest)).counts.small++;
  return sections;
}
