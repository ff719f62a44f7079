import type { Mat } from '#shared/formats/map';
import { FORMS, type Role } from '#shared/geometry/piece';
import { LANDS } from '../lands';
import { kindOf } from '../plan';
import type { SceneryPiece, TableSize } from '../scenery-piece';
import { contactShadow, danger, field, forestFloor, minefield, ravine, rubbleBed, trodden, unknownArea } from './areas';
import { crater, dumpFloor, trench } from './earthworks';
import { paintGrain, paintGround, paintJoints } from './ground';
import { brushFor, kinds, madeDangerous, paintLayers, paintPicture, strips, type Layer, type Takes } from './layers';
import { asphalt, kerb, pavement, roadMarkings, runwayMarkings, trackBed, trackRuts, verge, yard } from './roads';
import { bank, current, deepWater, dockWater, marsh, pebbles, quay, shallowWater, waterline } from './water';

const roles =
  (...wanted: Role[]): Takes =>
  ({ form }) =>
    wanted.includes(FORMS[form].role);

/** From the ground up. Areas with rules come after those without, so that nothing hides their outlines. */
const LAYERS: Layer[] = [
  [kinds('field'), field],
  [kinds('house', 'barn', 'bunker', 'containers', 'wall', 'tower', 'crag', 'ridge', 'emplacement'), trodden],
  [kinds('road', 'track', 'yard', 'runway'), verge],
  [kinds('river', 'pond', 'lake', 'shallows'), bank, waterline],
  [kinds('track'), trackBed],
  [strips('track'), trackRuts],
  [kinds('townhouse', 'store', 'apartments', 'offices', 'skyscraper', 'hospital'), pavement],
  [kinds('warehouse', 'factory', 'hangar', 'fuel-tank'), pavement],
  [kinds('road', 'runway'), kerb, asphalt],
  [strips('road'), roadMarkings],
  [strips('runway'), runwayMarkings],
  [kinds('yard'), yard],
  [kinds('woods'), forestFloor],
  [kinds('ruins', 'rubble', 'debris-field'), rubbleBed],
  [kinds('ammo-dump'), dumpFloor],
  [kinds('crater'), crater],
  [kinds('trench'), trench],
  [kinds('marsh'), marsh],
  [kinds('shallows'), ...shallowWater, pebbles],
  [kinds('dock'), ...quay, ...dockWater, current],
  [kinds('river', 'pond', 'lake'), ...deepWater, current],
  [kinds('ravine'), ravine],
  [kinds('minefield', 'asteroid-belt'), minefield],
  [(piece) => !kindOf(piece), unknownArea],
  [madeDangerous, danger],
  [(piece) => roles('platform', 'obstacle', 'slope')(piece) && !piece.model, contactShadow],
];

/** The mat and everything flat on it. It is painted once: what a fallen piece leaves is laid over it. */
export function paintMat(
  table: TableSize & { mat: Mat },
  pieces: readonly SceneryPiece[],
  picture?: HTMLImageElement | ImageBitmap,
): HTMLCanvasElement {
  const [brush, land] = [brushFor(table), LANDS[table.mat]];
  paintGround(brush, table, land);
  if (table.mat === 'concrete') paintJoints(brush, table);
  if (picture) paintPicture(brush, table, picture);
  paintLayers(brush, LAYERS, pieces, land);
  paintGrain(brush);
  return brush.canvas;
}
