import type { Flight } from './flights';
import type { LiveTable } from './live-table';
import { covers, type Eye, type Pixel, pixelOf } from './projection';
import type { Anchor } from './spread';

const HEAD = { length: 20, width: 11 };
/** An arrow stops this short of the middles that it joins, so that it hides less of the cards. */
const CLEARANCE = 14;
/** The height of a small tag. */
const LINE = 18;

function pixelAt(anchor: Anchor, table: LiveTable, eye: Eye): Pixel | null {
  if (!('card' in anchor)) return pixelOf(anchor, eye);
  const outline = table.flights.all.get(anchor.card)?.outline;
  if (!outline?.length) return null;
  const between = (values: number[], share = 0) =>
    Math.min(...values) * (0.5 - share) + Math.max(...values) * (0.5 + share);
  return {
    x: between(
      outline.map(({ x }) => x),
      anchor.right,
    ),
    y:
      between(
        outline.map(({ y }) => y),
        anchor.down,
      ) +
      (anchor.line ?? 0) * LINE * scaleOf(anchor, table),
  };
}

const towards = (from: Pixel, to: Pixel, pixels: number, aside = 0): Pixel => {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + x * pixels - y * aside, y: from.y + y * pixels + x * aside };
};

/** The SVG paths of a bowed shaft and of its head. */
function arrowPaths(from: Pixel, to: Pixel, endsShort: boolean): Record<string, string> {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length < HEAD.length + 2 * CLEARANCE) return {};
  const bow = towards(from, to, length / 2, length * 0.14);
  const tip = towards(to, bow, endsShort ? CLEARANCE : 0);
  const write = (...points: Pixel[]) => points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ');
  const barbs = [1, -1].map((side) => towards(tip, bow, HEAD.length, side * HEAD.width));
  return {
    shaft: `M${write(towards(from, bow, CLEARANCE))}Q${write(bow, towards(tip, bow, HEAD.length - 2))}`,
    head: `M${write(tip, ...barbs)}Z`,
  };
}

/** A tag is DOM, and so over everything. It hides while a card that is held or raised covers its place. */
function isCovered(anchor: Anchor, pixel: Pixel, drawn: Flight[]): boolean {
  const own = drawn.find(({ card }) => 'card' in anchor && card.id === anchor.card);
  if (own?.card.pose.held) return false;
  return drawn.some(
    (other) => other !== own && (other.card.pose.held || (own && other.card.raised)) && covers(other.outline, pixel),
  );
}

/** A tag on the table grows with a card that is wider than this many pixels, to go on covering its print. */
const USUAL_WIDTH = 110;

function scaleOf(anchor: Anchor, { flights }: LiveTable): number {
  const flight = 'card' in anchor ? flights.all.get(anchor.card) : undefined;
  const [left, right] = flight && !flight.card.pose.held ? flight.outline : [];
  return left && right ? Math.max(1, Math.hypot(right.x - left.x, right.y - left.y) / USUAL_WIDTH) : 1;
}

/** Moves the tags and the arrows to where their cards now are. */
export function placeMarks(table: LiveTable, eye: Eye, drawn: Flight[]): void {
  for (const [{ style }, { at }] of table.tags) {
    const pixel = pixelAt(at, table, eye);
    style.visibility = pixel && !isCovered(at, pixel, drawn) ? 'visible' : 'hidden';
    if (pixel)
      style.transform = `translate(${Math.round(pixel.x)}px, ${Math.round(pixel.y)}px) scale(${scaleOf(at, table)})`;
  }
  for (const [group, { from, to }] of table.arrows) {
    const [start, end] = [pixelAt(from, table, eye), to === 'pointer' ? table.pointer : pixelAt(to, table, eye)];
    const paths = start && end ? arrowPaths(start, end, to !== 'pointer') : {};
    for (const path of group.querySelectorAll('path')) path.setAttribute('d', paths[path.dataset.part ?? ''] ?? '');
  }
}
