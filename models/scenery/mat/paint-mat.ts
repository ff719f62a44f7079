import type { Mat } from '#shared/formats/map';
import { radians } from '#shared/geometry/measure';
import { FORMS, type Role } from '#shared/geometry/piece';
import { LANDS } from '../lands';
import { kindOf, planOf } from '../plan';
import type { SceneryPiece, TableSize } from '../scenery-piece';
import { contactShadow, field, forestFloor, minefield, ravine, rubbleBed, trodden, unknownArea } from './areas';
import { blankCanvas, paintGrain, paintGround, paintJoints } from './ground';
import type { Coat } from './plot';
import { asphalt, bridgeDeck, kerb, pavement, roadMarkings, trackBed, trackRuts, verge, yard } from './roads';
import { bank, current, deepWater, marsh, pebbles, shallowWater, waterline } from './water';

const LONG_SIDE_PIXELS = 2048;

type Takes = (piece: SceneryPiece) => boolean;

const kinds =
  (...ids: string[]): Takes =>
  (piece) =>
    ids.includes(piece.kind) && kindOf(piece) !== undefined;

const roles =
  (...wanted: Role[]): Takes =>
  ({ form }) =>
    wanted.includes(FORMS[form].role);

/**
 * From the ground up. Each coat goes on all its pieces before the next is begun, which is what joins junctions.
 * Areas with rules come after those without, so that nothing hides their outlines.
 */
const LAYERS: [Takes, ...Coat[]][] = [
  [kinds('field'), field],
  [kinds('house', 'barn', 'bunker', 'containers', 'wall', 'tower', 'crag'), trodden],
  [kinds('road', 'track', 'yard'), verge],
  [kinds('river', 'pond', 'shallows'), bank, waterline],
  [kinds('track'), trackBed, trackRuts],
  [kinds('townhouse', 'store', 'apartments', 'hospital', 'warehouse', 'factory', 'fuel-tank'), pavement],
  [kinds('road'), kerb, asphalt, roadMarkings],
  [kinds('yard'), yard],
  [kinds('woods'), forestFloor],
  [kinds('ruins', 'rubble'), rubbleBed],
  [kinds('marsh'), marsh],
  [kinds('shallows'), ...shallowWater, pebbles],
  [kinds('river', 'pond'), ...deepWater, current],
  [kinds('bridge'), bridgeDeck],
  [kinds('ravine'), ravine],
  [kinds('minefield'), minefield],
  [(piece) => !kindOf(piece), unknownArea],
  [roles('platform', 'obstacle', 'slope'), contactShadow],
];

/** The mat and everything flat on it. Canvas x runs along the table's x, and canvas y along its z. */
export function paintMat(table: TableSize & { mat: Mat }, pieces: readonly SceneryPiece[]): HTMLCanvasElement {
  const { width, depth, mat } = table;
  const land = LANDS[mat];
  const pixelsToTheInch = LONG_SIDE_PIXELS / Math.max(width, depth);
  const brush = blankCanvas(Math.round(width * pixelsToTheInch), Math.round(depth * pixelsToTheInch));
  brush.scale(brush.canvas.width / width, brush.canvas.height / depth);
  brush.lineJoin = 'round';
  paintGround(brush, table, land);
  if (mat === 'concrete') paintJoints(brush, table);

  for (const [takes, ...coats] of LAYERS) {
    const plots = pieces.filter(takes).map((piece) => ({ ...planOf(piece), brush, land, piece, pieces }));
    for (const coat of coats) {
      for (const plot of plots) {
        brush.save();
        brush.translate(...plot.piece.at);
        brush.rotate(-radians(plot.piece.rotation));
        brush.scale(plot.scale, plot.scale);
        coat(plot);
        brush.restore();
      }
    }
  }
  paintGrain(brush);
  return brush.canvas;
}
