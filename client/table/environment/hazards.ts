import { centreOf, type Rectangle } from '#shared/geometry/measure';
import type { Field } from '#shared/skirmish/terms';
import { atHeight, cornersOf, type Drawing } from '../overlays/drawing';

const HEAT = '#ffb877';
const TAG_INSET = 5;

/** A debris shower falls on one half of the table. */
export const halvesDrawing = ({ width, depth }: Field): Drawing => ({
  strokes: [{ points: [0, width].map((x) => atHeight({ x, z: depth / 2 })), colour: HEAT, dashed: true }],
  tags: [
    { at: atHeight({ x: TAG_INSET, z: depth / 2 + 2.5 }), text: 'North half', colour: HEAT },
    { at: atHeight({ x: TAG_INSET, z: depth / 2 - 2.5 }), text: 'South half', colour: HEAT },
  ],
});

export const bandDrawing = (band: Rectangle): Drawing => ({
  strokes: [{ points: cornersOf(band), colour: HEAT }],
  tags: [{ at: atHeight(centreOf(band)), text: 'Atmosphere', colour: HEAT }],
});
