import { darker, lighter } from '../colours';
import type { Face, Figure, Mark } from '../face';
import { box, downwards, fill, type Pen, placed, type Point, stroke } from '../pen';
import { FRAMES, INK, PAPER } from './frames';
import { font, letter } from './lettering';

const AMBER = '#f5b942';

export function drawCost(pen: Pen, { cost, frame, colour }: Face, at: Point, scale: number): void {
  placed(pen, at, scale, 0, () => {
    const { badge } = FRAMES[frame];
    fill(pen, badge([0, 0], 59), INK);
    fill(pen, badge([0, 0], 54), downwards(pen, -54, 54, lighter(colour, 0.4), darker(colour, 0.15)));
    fill(pen, badge([0, 0], 47), downwards(pen, -47, 47, '#ffffff', PAPER));
    letter(pen, String(cost.value), [0, 0], { size: 80, weight: 850, colour: INK, align: 'center', within: 70 });
  });
}

/** Tabs down the left edge, under the cost. */
export function drawFurtherCosts(pen: Pen, { furtherCosts, colour }: Face, [left, top]: Point): void {
  furtherCosts.forEach(({ label, value }, place) => {
    const [y, middle] = [top + place * 82, left + 39];
    const tab = box(left, y, 78, 76, 12);
    stroke(pen, tab, INK, 8);
    fill(pen, tab, place === furtherCosts.length - 1 ? PAPER : lighter(colour, 0.3));
    const centred = { colour: INK, align: 'center', within: 70 } as const;
    letter(pen, label.toUpperCase(), [middle, y + 14], { ...centred, size: 14, weight: 750 });
    letter(pen, String(value), [middle, y + 47], { ...centred, size: 54, weight: 850 });
  });
}

export function drawStat(pen: Pen, { label, value }: Figure, at: Point, scale: number): void {
  placed(pen, at, scale, 0, () => {
    const shield = 'M-46-62H46L58-50V36L0 68L-58 36V-50Z';
    stroke(pen, shield, INK, 14);
    fill(pen, shield, downwards(pen, -62, 68, '#2b3342', INK));
    stroke(pen, shield, downwards(pen, -62, 68, '#ffe9b0', AMBER, '#a86a14'), 5);
    const centred = { align: 'center', within: 92 } as const;
    letter(pen, label.toUpperCase(), [0, -44], { ...centred, size: 16, weight: 750, colour: AMBER });
    letter(pen, String(value), [0, 6], { ...centred, size: 92, weight: 850, colour: '#ffffff' });
  });
}

/** Laid leftwards from the point. Returns where they end. */
export function drawMarks(pen: Pen, marks: Mark[], [right, y]: Point): number {
  for (const { label, loud } of marks) {
    const text = label.toUpperCase();
    pen.font = font(750, 16);
    const width = pen.measureText(text).width + 22;
    const pill = box(right - width, y - 13, width, 26, loud ? 3 : 13);
    fill(pen, pill, loud ? AMBER : '#222a35');
    letter(pen, text, [right - width / 2, y], {
      size: 16,
      weight: 750,
      colour: loud ? INK : '#c9d3e0',
      align: 'center',
    });
    right -= width + 6;
  }
  return right;
}
