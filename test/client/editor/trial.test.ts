import { beforeAll, expect, it } from 'vitest';
import { blankScenario } from '#shared/formats/scenario-file';
import { loadRays } from '#shared/geometry/rays';
import { fielded } from '#shared/skirmish/units';
import { adviseTarget } from '../../../client/battle/advisor/target';
import { adviseUnit, whyNoFooting } from '../../../client/battle/advisor/unit';
import { standingOn, trialBattle, trialField, trialTerms } from '../../../client/editor/canvas/trial';
import { unitPlaced, zoneMoved, zoneResized } from '../../../client/editor/edits/marks';
import { catalogue } from '../../../server/content';

beforeAll(loadRays);

const blank = blankScenario();
const SUITS = [
  { number: 1, x: 10, z: 10, facing: 0 },
  { number: 2, x: 10, z: 30, facing: 180 },
];

function tried(terrain, scenario = blank) {
  const field = trialField({ ...scenario.map, terrain }, catalogue.terrain);
  return trialBattle(trialTerms(scenario, field, catalogue), standingOn(scenario, SUITS));
}

const piece = (kind, x, z) => ({ piece: kind, at: [x, z], rotation: 0 });
const coverIn = (battle) => adviseTarget(battle, 'suit-1', 'suit-2', null).sighting.cover;

it('reads cover between two test suits as the terrain changes', () => {
  expect(coverIn(tried([]))).toBe('unobstructed');
  expect(coverIn(tried([piece('offices', 10, 20)]))).toBe('no-sight');
});

it('stands a test suit on a roof, and says where the rules would not', () => {
  const battle = tried([piece('store', 10, 10), piece('pond', 10, 30)]);
  expect(fielded(battle).map(({ pose }) => pose.y)).toEqual([expect.closeTo(3), 0]);
  expect(whyNoFooting(battle, 'suit-1')).toBeNull();
  expect(whyNoFooting(battle, 'suit-2')).toBe('Pond is Sheer terrain; a unit cannot stop in it.');
});

it('works in a scenario that cannot be played', () => {
  const side = {
    army: 'no-such-army',
    zone: [
      [0, 0],
      [200, 200],
    ],
    team: 1,
    placed: [{ unit: 9, at: [5, 5], facing: 0 }],
  };
  const battle = tried([piece('no-such-piece', 10, 20), piece('house', 200, 200)], { ...blank, sides: [side, side] });
  expect(adviseUnit(battle, 'suit-1').contacts.map(({ enemy }) => enemy)).toEqual(['suit-2']);
});

it('shows a unit that a side has placed, until it is taken off', () => {
  const placed = unitPlaced(blank, 1, 2, { x: 20, z: 21, facing: -90 });
  expect(fielded(tried([], placed))[0]).toMatchObject({ seat: 1, pose: { x: 20, z: 21, facing: 270 } });
  expect(unitPlaced(placed, 1, 2, null)).toEqual(blank);
});

it('keeps a zone on the table, and the right way out', () => {
  const scenario = {
    ...blank,
    sides: blank.sides.map((side) => ({
      ...side,
      zone: [
        [20, 12],
        [10, 4],
      ],
    })),
  };
  expect(zoneMoved(scenario, 0, { x: -50, z: 1 }).sides[0].zone.join()).toBe('0,5,10,13');
  expect(zoneResized(scenario, 0, { x: 1, z: -1 }, { x: 0, z: 1 }).sides[0].zone.join()).toBe('10,1,12,12');
});
