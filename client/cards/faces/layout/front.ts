import { PICTURE } from '../art/art';
import { drawIllustration } from '../art/illustration';
import { darker, faded, lighter } from '../colours';
import { CARD, type Face, figureInWords } from '../face';
import { blend, box, fill, inside, type Pen, placed, type Point, stroke } from '../pen';
import { drawCost, drawFurtherCosts, drawMarks, drawStat } from './figures';
import { FRAMES, INK } from './frames';
import { letter, measurer } from './lettering';
import { fit } from './lines';
import { drawPanel, planPanel } from './text-panel';

const PANEL_FOOT = 648;
const TYPE_HEIGHT = 40;
const STAT_WIDTH = 126;
const NAME = { left: 138, middle: 63, width: 332, height: 90, largest: 50, leading: 1, gap: 0 };

/** One stat is large, and lies over the type line. Several stand above it. */
const statScaleOf = ({ stats }: Face) => (stats.length > 1 ? 0.72 : 1);

function drawStats(pen: Pen, face: Face, [right, y]: Point, scale: number): void {
  const step = STAT_WIDTH * scale;
  face.stats.toReversed().forEach((stat, place) => drawStat(pen, stat, [right - (place + 0.5) * step, y], scale));
}

function drawName(pen: Pen, { name, frame }: Face): void {
  const measure = measurer(pen, 800, 800);
  // Type may be narrowed a little, which keeps it taller, and so readable from further off.
  const longestWord = Math.max(...name.split(/\s/).map((text) => measure({ text, strong: true })));
  const width = NAME.width * 1.16;
  const largest = Math.max(30, Math.min(NAME.largest, width / longestWord - 0.01));
  const { size, height, paragraphs } = fit([[{ text: name, strong: true }]], { ...NAME, width, largest }, measure);
  paragraphs.flat(2).forEach(({ text }, line) => {
    const narrowed = Math.min(1, NAME.width / (measure({ text: text.trim(), strong: true }) * size));
    placed(pen, [NAME.left, NAME.middle - height / 2 + size * (line + 0.5)], 1, 0, () => {
      pen.scale(narrowed, 1);
      letter(pen, text.trim(), [0, 0], { size, weight: 800, colour: FRAMES[frame].nameColour });
    });
  });
}

function drawTypeLine(pen: Pen, face: Face, top: number): void {
  const { colour, type, faction, stats, frame } = face;
  const [y, right] = [top + TYPE_HEIGHT / 2, 466 - (stats.length === 1 ? STAT_WIDTH : 0)];
  const bar = box(22, top, 456, TYPE_HEIGHT);
  fill(pen, bar, blend(pen, [22, 0], [478, 0], INK, darker(colour, 0.7)));
  stroke(pen, bar, INK, 3);
  fill(pen, FRAMES[frame].badge([44, y], 11), lighter(colour, 0.2));
  const end = 64 + letter(pen, type.toUpperCase(), [64, y], { size: 23, weight: 800, colour: '#ffffff', within: 190 });
  const style = { size: 21, weight: 650, colour: lighter(colour, 0.45), within: right - end - 14 };
  letter(pen, faction, [right, y], { ...style, align: 'right' });
}

function drawDetails(pen: Pen, face: Face, foot: number): void {
  const { details, stats } = face;
  if (details.length === 0) return;
  const room = 440 - stats.length * STAT_WIDTH * statScaleOf(face);
  fill(pen, box(10, foot - 30, 480, 30), blend(pen, [22, 0], [478, 0], faded(INK, 0.8), faded(INK, 0.3)));
  letter(pen, details.join(' · '), [56, foot - 15], { size: 17, weight: 550, colour: '#e9edf3', within: room - 30 });
}

/** `figure` is the miniature of its illustration, if that has been photographed. */
export function drawFront(pen: Pen, face: Face, figure: CanvasImageSource | null): void {
  const design = FRAMES[face.frame];
  const panel = planPanel(pen, face, 128);
  const panelTop = PANEL_FOOT - panel.outerHeight;
  const foot = panelTop - TYPE_HEIGHT;
  const window = design.window(foot);

  fill(pen, box(0, 0, CARD.width, CARD.height), INK);
  design.ground(pen, face.colour);
  inside(pen, window, () => {
    const [top, bottom] = design.picture;
    const scale = Math.max(480 / PICTURE.width, (bottom - top) / PICTURE.height);
    const hidden = bottom - foot;
    placed(pen, [(CARD.width - PICTURE.width * scale) / 2, top - hidden * 0.3], scale, 0, () =>
      drawIllustration(pen, face.art, figure),
    );
    drawDetails(pen, face, foot);
  });
  stroke(pen, window, INK, 4);
  design.header(pen, face.colour);
  drawName(pen, face);
  drawFurtherCosts(pen, face, [24, 136]);
  drawCost(pen, face, [68, 70], 1);
  drawPanel(pen, face, panel, panelTop);
  drawTypeLine(pen, face, foot);
  drawStats(pen, face, [481, foot - (face.stats.length > 1 ? 50 : 26)], statScaleOf(face));

  fill(pen, box(0, 656, CARD.width, 44), INK);
  const marksEnd = drawMarks(pen, face.marks, [478, 676]);
  letter(pen, face.number, [24, 676], { size: 18, weight: 600, colour: '#a5b0c0', within: marksEnd - 30 });
}

/** The player's picture, with what the referee goes by underneath. */
export function drawScan(pen: Pen, face: Face, scan: HTMLImageElement): void {
  const room = 624;
  const scale = Math.min(CARD.width / scan.naturalWidth, room / scan.naturalHeight);
  const [width, height] = [scan.naturalWidth * scale, scan.naturalHeight * scale];
  fill(pen, box(0, 0, CARD.width, CARD.height), INK);
  pen.drawImage(scan, (CARD.width - width) / 2, (room - height) / 2, width, height);

  const passages = face.passages.filter(({ aside }) => !aside);
  if (passages.length > 0) {
    const panel = planPanel(pen, { keywords: [], passages }, 0);
    drawPanel(pen, face, panel, room - panel.outerHeight - 8);
  }
  fill(pen, box(0, room, CARD.width, 3), face.colour);
  drawCost(pen, face, [50, 658], 0.68);
  const statScale = 0.62 * statScaleOf(face);
  drawStats(pen, face, [490, 654], statScale);
  const right = 484 - face.stats.length * STAT_WIDTH * statScale;
  const summary = [...face.furtherCosts.map(figureInWords), face.type, ...face.keywords].join(' · ');
  letter(pen, summary, [100, 645], { size: 21, weight: 700, colour: '#ffffff', within: right - 100 });
  const marksEnd = drawMarks(pen, face.marks, [right, 677]);
  letter(pen, face.number, [100, 677], { size: 17, weight: 600, colour: '#a5b0c0', within: marksEnd - 100 });
}
