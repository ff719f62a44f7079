import { expect, it } from 'vitest';
import { sketchOf } from '#shared/skirmish/survey/plan';
import { catalogue } from '../../../server/content';

const table = { width: 60, depth: 48, theatre: 'planet', mat: 'snow' };
const sketch = (terrain, sides = []) =>
  sketchOf({ gameType: 'objective', sides, map: { name: 'Map', table, terrain } }, catalogue);
const piece = (kind, more = {}) => ({ piece: kind, at: [20, 20], rotation: 0, ...more });

it('draws an outline in inches from the middle of its piece', () => {
  const outline = [
    [-0.5, -0.5],
    [0.5, -0.5],
    [0, 0.25],
  ];
  expect(sketch([piece('lake', { size: [10, 0.1, 8], outline })]).pieces).toEqual([
    ['water', [-5, -4, 5, -4, 0, 2], 20, 20, 10, 8, 0],
  ]);
});

it('draws what is stacked over what it stands on', () => {
  const { pieces } = sketch([piece('woods', { elevation: 4 }), piece('store'), piece('road')]);
  expect(pieces.map(([ink]) => ink)).toEqual(['paving', 'building', 'woods']);
});

it('draws what it can of a scenario that cannot be played', () => {
  const plan = sketch(
    [piece('no-such-kind'), piece('store', { at: [90, 20] }), piece('store')],
    [
      {
        zone: [
          [60, 48],
          [0, 0],
        ],
      },
    ],
  );
  expect(plan.pieces).toHaveLength(1);
  expect(plan).toMatchObject({ zones: [{ from: { x: 0, z: 0 }, to: { x: 60, z: 48 } }], objective: { x: 30, z: 24 } });
});
