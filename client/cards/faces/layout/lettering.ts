import type { Pen, Point } from '../pen';
import { type Measure, readsLeftwards } from './lines';

const MEASURED_AT = 100;

export const font = (weight: number, size: number, slanted = false): string =>
  `${slanted ? 'italic ' : ''}${weight} ${size}px Inter, system-ui, sans-serif`;

export interface Style {
  size: number;
  weight: number;
  colour: string;
  align?: 'left' | 'center' | 'right';
  slanted?: boolean;
  /** It is made smaller, then narrower, to keep within this. */
  within?: number;
}

/** One line, with its capitals centred on the point's height. Returns its width. */
export function letter(pen: Pen, text: string, [x, y]: Point, style: Style): number {
  const { weight, colour, align = 'left', slanted, within } = style;
  pen.font = font(weight, style.size, slanted);
  const natural = pen.measureText(text).width;
  const size = style.size * Math.max(0.6, Math.min(1, (within ?? Infinity) / natural));
  pen.font = font(weight, size, slanted);
  Object.assign(pen, { fillStyle: colour, textAlign: align, direction: readsLeftwards(text) ? 'rtl' : 'ltr' });
  pen.fillText(text, x, y + size * 0.36, within);
  return Math.min(natural, within ?? natural);
}

export function measurer(pen: Pen, plain: number, strong: number): Measure {
  const known = new Map<string, number>();
  return (run) => {
    const key = `${run.strong}${run.text}`;
    if (!known.has(key)) {
      pen.font = font(run.strong ? strong : plain, MEASURED_AT);
      known.set(key, pen.measureText(run.text).width / MEASURED_AT);
    }
    return known.get(key)!;
  };
}
