import { darker, mix } from '../colours';
import type { Face } from '../face';
import { box, downwards, fill, type Pen, stroke } from '../pen';
import { FRAMES, INK, PAPER } from './frames';
import { letter, measurer } from './lettering';
import { fit, type Fitted, readsLeftwards } from './lines';

const [LEFT, WIDTH, PADDING] = [22, 456, 14];
const SPACING = { width: WIDTH - PADDING * 2 - 4, leading: 1.22, gap: 0.34 };
const [PLAIN, STRONG] = [480, 780];
/** Text shrinks to this before the panel takes room from the illustration. */
const COMFORTABLE = 21;
const MOST_HEIGHT = 270;

export interface Panel extends Fitted {
  asides: boolean[];
  /** Of the whole panel. */
  outerHeight: number;
}

export function planPanel(pen: Pen, { keywords, passages }: Pick<Face, 'keywords' | 'passages'>, least: number): Panel {
  const all = [
    ...(keywords.length > 0 ? [{ heading: keywords.join(' · '), text: '', aside: false }] : []),
    ...passages,
  ];
  const runs = all.map(({ heading, text }) => [
    { text: heading ? heading + (text && ': ') : '', strong: true },
    { text, strong: false },
  ]);
  const measure = measurer(pen, PLAIN, STRONG);
  const roomy = fit(
    runs,
    { ...SPACING, height: Math.max(0, least - PADDING * 2) || MOST_HEIGHT, largest: 26 },
    measure,
  );
  const fitted =
    least > 0 && roomy.size >= COMFORTABLE
      ? roomy
      : fit(runs, { ...SPACING, height: MOST_HEIGHT, largest: COMFORTABLE }, measure);
  return {
    ...fitted,
    asides: all.map(({ aside }) => aside ?? false),
    outerHeight: Math.max(least, fitted.height + PADDING * 2),
  };
}

export function drawPanel(pen: Pen, { colour, frame }: Face, panel: Panel, top: number): void {
  const { size, outerHeight } = panel;
  const sheet = box(LEFT, top, WIDTH, outerHeight, FRAMES[frame].corners);
  fill(pen, sheet, downwards(pen, top, top + outerHeight, PAPER, mix(PAPER, colour, 0.16)));
  stroke(pen, sheet, INK, 3);
  let y = top + (outerHeight - panel.height) / 2 + (size * SPACING.leading) / 2;
  panel.paragraphs.forEach((lines, index) => {
    const isAside = panel.asides[index];
    // Other scripts have no italics, and would only be skewed.
    const slanted = isAside && !lines.flat().some(({ text }) => /\p{Lo}/u.test(text));
    const leftwards = readsLeftwards(lines[0]?.[0]?.text ?? '');
    for (const line of lines) {
      let used = 0;
      for (const { text, strong } of line) {
        const x = leftwards ? LEFT + WIDTH - PADDING - used : LEFT + PADDING + used;
        used += letter(pen, text, [x, y], {
          size,
          slanted,
          weight: strong ? STRONG : PLAIN,
          colour: strong ? darker(colour, 0.66) : isAside ? '#454a55' : INK,
          align: leftwards ? 'right' : 'left',
        });
      }
      y += size * SPACING.leading;
    }
    y += size * SPACING.gap;
  });
}
