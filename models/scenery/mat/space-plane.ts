import { FORMS } from '#shared/geometry/piece';
import type { SceneryPiece, TableSize } from '../scenery-piece';
import { LANDS } from '../lands';
import { danger, unknownArea } from './areas';
import { brushFor, kinds, madeDangerous, paintLayers, paintPicture, type Layer } from './layers';
import { border, fill, line, stroke, type Brush, type Coat } from './plot';

const GLASS = '#16213cb4';
const RULING = '#8fb4ff';
const INCHES_BETWEEN_LINES = 6;

const debris: Coat = (plot) => {
  fill(plot, '#8794ad38');
  border(plot, '#b4c2dc', 0.12, [0.15, 0.3]);
};

const belt: Coat = (plot) => {
  fill(plot, '#a8583a40');
  danger(plot);
};

/** A rock overhangs the plane, so this shows where it stops a base. */
const footprint: Coat = (plot) => {
  fill(plot, '#05070c70');
  border(plot, `${RULING}90`, 0.1);
};

const LAYERS: Layer[] = [
  [kinds('debris-field'), debris],
  [kinds('asteroid-belt'), belt],
  [kinds('asteroid'), footprint],
  [(piece) => FORMS[piece.form].role === 'surface' && !kinds('debris-field')(piece), unknownArea],
  [madeDangerous, danger],
];

function paintGrid(brush: Brush, { width, depth }: TableSize): void {
  const step = INCHES_BETWEEN_LINES;
  for (let x = step; x < width; x += step) line(brush, { x, z: 0 }, { x, z: depth }, `${RULING}38`, 0.07);
  for (let z = step; z < depth; z += step) line(brush, { x: 0, z }, { x: width, z }, `${RULING}38`, 0.07);
  brush.beginPath();
  brush.rect(0, 0, width, depth);
  for (const weight of [2.4, 1.6, 0.9]) stroke(brush, `${RULING}14`, weight);
  stroke(brush, RULING, 0.3);
}

/** In space the mat is a sheet of smoked glass, ruled every six inches. */
export function paintPlane(
  table: TableSize,
  pieces: readonly SceneryPiece[],
  picture?: HTMLImageElement,
): HTMLCanvasElement {
  const brush = brushFor(table);
  brush.fillStyle = GLASS;
  brush.fillRect(0, 0, table.width, table.depth);
  if (picture) paintPicture(brush, table, picture);
  paintGrid(brush, table);
  paintLayers(brush, LAYERS, pieces, LANDS.concrete);
  return brush.canvas;
}
