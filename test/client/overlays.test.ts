import { expect, it } from 'vitest';
import { bearing, distance } from '#shared/geometry/measure';
import { bodyOf } from '#shared/skirmish/units';
import { comingDrifts } from '../../client/battle/advisor/coming-drifts';
import { allowedGround } from '../../client/table/overlays/arrival';
import { spaceDrawing } from '../../client/table/overlays/drift';
import { rangeLine } from '../../client/table/overlays/sight';
import { sightArc } from '../../client/table/overlays/sight-arc';
import { at, battle, east, north, south } from '../support/battle';

const space = { theatre: 'space' };
const warnings = ({ state }) => spaceDrawing(state, comingDrifts(state), null).tags.map(({ text }) => text);

it('warns of a Drift into another unit, on either side', () => {
  const table = battle({ gm: at(20, 20, north, { drift: north }), zaku: at(20, 27, south, { drift: south }) }, space);

  expect(warnings(table)).toEqual(['gm will hit zaku', 'zaku will hit gm']);
});

it('gives no warning of a friend that will have Drifted on first', () => {
  const [behind, inFront] = [20, 26].map((z) => at(20, z, north, { drift: north }));
  const table = battle({ gm1: behind, gm2: inFront, zaku: at(60, 60) }, space);

  expect(comingDrifts(table.state).map(({ unit }) => unit)).toEqual(['gm2', 'gm1']);
  expect(warnings(table)).toEqual([]);
});

it('opens the Sight Arc from the turret, and ends it where the light fails', () => {
  const { state, unit } = battle({ tank: at(30, 30, north, { turret: east }), zaku: at(60, 60) });
  state.conditions.time = 'night';
  const { pose, radius } = bodyOf(state, unit('tank'));

  const rim = sightArc(state, unit('tank')).fills[0].corners.slice(1);

  expect([rim[0], rim.at(-1)].map((end) => Math.round(bearing(pose, end)))).toEqual([30, 150]);
  for (const spot of rim) expect(distance(pose, spot) - radius).toBeCloseTo(10);
});

it('draws a range from the edge of each base, whatever their sizes', () => {
  const { state, unit } = battle({ rifles: at(20, 20), zam: at(20, 40) });

  const [from, to] = rangeLine(state, unit('rifles'), unit('zam'), { colour: '#fff' }, null).strokes[0].points;

  expect(from.z).toBeCloseTo(20 + 30 / 25.4);
  expect(to.z).toBeCloseTo(40 - 80 / 25.4);
});

function litFor(purpose, near) {
  const terrain = [20, 40].map((x) => ({ piece: 'river', at: [x, 30], size: [20, 0.05, 8] }));
  const { state } = battle({ acguy: at(30, 30), gm: at(60, 60) }, { terrain });
  const zone = { from: { x: 0, z: 0 }, to: { x: 72, z: 72 } };
  const prompt = { kind: 'deploy', seat: 0, purpose, units: ['acguy'], zone, near, named: [] };
  return allowedGround({ ...state, prompt }, 'acguy').fills.flatMap(({ corners }) => corners);
}

it('lights every piece of water for an amphibious Ambush, flat on the mat', () => {
  const corners = litFor('ambush', null);

  expect(corners).toHaveLength(10);
  expect(corners.filter(({ y }) => y !== 0)).toEqual([]);
});

it('lights only the water within reach for an amphibious Ambush that went astray', () => {
  const from = { x: 30, z: 30 };

  const corners = litFor('shift', { corners: [from], reach: 12 });

  expect(Math.max(...corners.map((corner) => distance(from, corner)))).toBeCloseTo(12, 1);
  expect(Math.max(...corners.map(({ z }) => Math.abs(z - 30)))).toBeCloseTo(4);
});
