import { Chance } from '#models/scenery/chance';
import { range } from '#shared/engine/collections';
import type { Environment } from '#shared/formats/scenario';
import type { Point3 } from '#shared/geometry/measure';
import type { Field } from '#shared/skirmish/terms';
import type { Mote } from './motes';

const MOST_OF_A_KIND = 3000;

/** Spots in the air over the table, `density` to the square inch, each with the chance that made it. */
function strew(
  { width, depth }: Field,
  density: number,
  ceiling: number,
  moteAt: (at: Point3, chance: Chance) => Mote | Mote[],
): Mote[] {
  const chance = new Chance(`air ${density}`);
  return range(Math.min(MOST_OF_A_KIND, Math.round(width * depth * density))).flatMap(() =>
    moteAt({ x: chance.between(0, width), y: chance.between(0.2, ceiling), z: chance.between(0, depth) }, chance),
  );
}

const mist = (field: Field, colours: [string, ...string[]], opacity: number): Mote[] =>
  strew(field, 0.012, 2, (at, chance) => {
    const radius = chance.between(4, 7);
    return { at: { ...at, y: at.y + radius * 0.7 }, radius, colour: chance.pick(colours), opacity };
  });

const rain = (field: Field): Mote[] => [
  ...mist(field, ['#aab6c4'], 0.1),
  ...strew(field, 0.45, 11, (at, chance) => ({
    at,
    trail: { x: 0.7, y: 2.6, z: 0.1 },
    radius: 0.055,
    colour: '#d4e2f2',
    opacity: chance.between(0.4, 0.9),
  })),
];

const snow = (field: Field): Mote[] => [
  ...mist(field, ['#ffffff'], 0.14),
  ...strew(field, 0.55, 11, (at, chance) => ({
    at,
    radius: chance.between(0.07, 0.17),
    colour: '#ffffff',
    opacity: 1,
  })),
];

const particles = (field: Field): Mote[] => [
  ...mist(field, ['#ff8fd8', '#7ff0d8', '#b79bff'], 0.1),
  ...strew(field, 0.45, 9, (at, chance): Mote[] => {
    const glint = { at, colour: chance.pick(['#ff7fd8', '#5cffd8', '#c49bff']), opacity: 1, shines: true };
    const spark = { ...glint, radius: chance.between(0.04, 0.1) };
    return chance.happens(0.1) ? [spark, { ...glint, radius: 0.5, opacity: 0.3 }] : [spark];
  }),
];

const meteors = (field: Field): Mote[] =>
  strew(field, 0.014, 10, (at, chance): Mote[] => {
    const [length, radius] = [chance.between(3, 9), chance.between(0.07, 0.16)];
    const trail = { x: length, y: length * 0.45, z: length * 0.18 };
    return [
      { at, trail, radius, colour: '#ffb877', opacity: 0.9, shines: true },
      {
        at: { x: at.x + trail.x * 0.1, y: at.y + trail.y * 0.1, z: at.z + trail.z * 0.1 },
        radius: radius * 1.5,
        colour: '#fff0d8',
        opacity: 1,
      },
    ];
  });

/** What hangs in the air under each condition. */
export function weatherOver(field: Field, environment: Environment): Mote[] {
  if (environment === 'bad-weather') return field.mat === 'snow' ? snow(field) : rain(field);
  if (environment === 'minovsky') return particles(field);
  return environment === 'debris' ? meteors(field) : [];
}
