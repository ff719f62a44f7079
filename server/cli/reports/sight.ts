import { scenarioSchema } from '#shared/formats/scenario';
import { distance, encloses, snapFacing, snapPoint, within } from '#shared/geometry/measure';
import { loadRays } from '#shared/geometry/rays';
import type { Body } from '#shared/geometry/silhouette';
import { COVER_NAMES } from '#shared/skirmish/attack/explain';
import { inches, percent } from '#shared/skirmish/figures';
import { groundHeight } from '#shared/skirmish/movement/levels';
import { baseRadius, suitHeight } from '#shared/skirmish/scale';
import { fieldOf } from '#shared/skirmish/setup/field';
import { inArc } from '#shared/skirmish/sight/arc';
import { coverAmong } from '#shared/skirmish/sight/sight';
import type { Field } from '#shared/skirmish/terms';
import { catalogue } from '../../content';
import { InputError, usable } from '../input-error';
import { tableAt } from '../named-file';
import { columns, rounded, type Report } from '../output';
import type { Position, SightOptions } from '../sight';

const STANDARD = { options: scenarioSchema.shape.options.parse({}) };

function suitAt(field: Field, position: Position, flag: string): Body {
  const { width, depth } = field;
  const at = snapPoint(position);
  if (!encloses({ from: { x: 0, z: 0 }, to: { x: width, z: depth } }, at)) {
    throw new InputError(`${flag} is at ${position.x}, ${position.z}, off a table of ${width} by ${depth}.`);
  }
  const pose = { ...at, y: groundHeight(field, at), facing: snapFacing(position.facing) };
  return { pose, radius: baseRadius(STANDARD), height: suitHeight(STANDARD), shape: 'suit' };
}

function gapBetween(a: Body, b: Body): number {
  const [apart, touching] = [distance(a.pose, b.pose), a.radius + b.radius];
  if (within(touching, apart)) return Math.max(0, apart - touching);
  throw new InputError(
    `The two bases overlap: their centres are ${inches(apart)} inches apart, and need ${rounded(touching, 3)}.`,
  );
}

export async function sightReport(map: string, { from, to }: SightOptions): Promise<Report> {
  const field = usable(fieldOf(catalogue.maps.get(map) ?? (await tableAt(map, 'map')).map, catalogue), map);
  await loadRays();
  const [looker, target] = [suitAt(field, from, '--from'), suitAt(field, to, '--to')];
  const [gap, faces] = [gapBetween(looker, target), inArc(looker.pose, target.pose)];
  const { hidden, cover, reasons } = coverAmong(field, looker, target, []);
  return {
    json: { distance: rounded(gap, 3), inArc: faces, hidden, cover },
    text: columns([
      ['Distance', `${inches(gap)} inches between the bases`],
      ['Sight Arc', faces ? 'inside' : 'outside'],
      ['Hidden', `${percent(hidden)}${reasons.length > 0 ? ` (${reasons.join(', ')})` : ''}`],
      ['Cover', cover === 'no-sight' ? 'No Sight' : COVER_NAMES[cover]],
    ]),
  };
}
