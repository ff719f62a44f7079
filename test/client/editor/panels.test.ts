import { expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { scenarioSchema } from '#shared/formats/scenario';
import { blankScenario } from '#shared/formats/scenario-file';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { inspect, withRules } from '../../../client/editor/panels/inspector/inspected';
import { grouped } from '../../../client/editor/panels/palette/groups';
import { takenBy, withArmy, withLimit, withTheatre } from '../../../client/editor/panels/scenario/forces';
import { follows, laidOut, LAYOUTS, withSide } from '../../../client/editor/panels/scenario/zones';
import { resized } from '../../../client/editor/panels/table/resize';
import { bareScenario } from '../../../client/hangar/bare-scenario';
import { catalogue } from '../../../server/content';

const own = { pick: { hangar: 'mine' }, army: { ...catalogue.armies.get('zeon-starter'), name: 'Mine' } };
const shelf = { armies: [own, ...[...catalogue.armies].map(([pick, army]) => ({ pick, army }))], content: catalogue };
const blank = blankScenario();
const refusalOf = (scenario) => agreeTerms(scenarioSchema.parse(scenario), catalogue).refused;
const withSides = (scenario, count) =>
  range(count - 2).reduce((soFar) => withSide(soFar, { army: 'aeug-starter' }), scenario);

it('offers every kind of the kit once, and finds kinds by name or by rule', () => {
  const ids = (...args) =>
    grouped(catalogue.terrain.values(), ...args).flatMap(([, kinds]) => kinds.map(({ id }) => id));
  expect([...ids('planet'), 'model'].toSorted()).toEqual([...catalogue.terrain.keys()].toSorted());
  expect(ids('space')[0]).toBe('asteroid');
  expect(ids('planet', 'DIFFICULT water')).toEqual(['marsh', 'shallows']);
});

it('keeps only the rules that differ from the kind’s', () => {
  const edit = (piece, changes) => withRules(inspect([piece], [0], catalogue.terrain)[0], changes);
  const clearing = edit({ piece: 'woods', at: [5, 5], rotation: 0 }, { conceals: false, ground: 'difficult' });
  expect(clearing.rules).toEqual({ conceals: false });
  expect(edit(clearing, { conceals: true }).rules).toBeUndefined();
});

it('shrinks a table about its middle, keeps every piece, and names those that it had to move', () => {
  const terrain = [30, 2].map((x) => ({ piece: 'house', at: [x, 24], rotation: 0 }));
  const { next, strays } = resized({ ...blank, objective: [32, 20], map: { ...blank.map, terrain } }, 48, 50);
  expect(next.map.terrain.map(({ at }) => at.join())).toEqual(['24,25', '0,25']);
  expect([strays, next.objective]).toEqual([[1], [26, 21]]);
  expect(next.sides[1].zone.flat()).toEqual([0, 37.5, 48, 50]);
});

it.each([
  [48, 48],
  [61.3, 49.7],
  [96, 72],
])('lays legal zones by every preset for 2 to 6 sides on %s by %s', (width, depth) => {
  const { next } = resized(blank, width, depth);
  expect(refusalOf(next)).toBeUndefined();
  for (const count of [2, 3, 4, 5, 6]) {
    const scenario = withSides(next, count);
    expect(refusalOf(scenario)).toBeUndefined();
    for (const layout of Object.values(LAYOUTS))
      expect(refusalOf({ ...scenario, sides: laidOut(scenario, layout) })).toBeUndefined();
  }
});

it('fits a new side into the preset that the zones follow, and leaves drawn zones alone', () => {
  expect(follows(withSides(blank, 5), LAYOUTS['Front and back'])).toBe(true);
  const drawn = {
    ...blank,
    sides: blank.sides.with(0, {
      ...blank.sides[0],
      zone: [
        [1, 1],
        [20, 9],
      ],
    }),
  };
  expect(withSides(drawn, 3).sides.slice(0, 2)).toEqual(drawn.sides);
});

it('deals suggested armies to a new limit, and leaves a fixed one', () => {
  const scenario = { ...blank, sides: blank.sides.with(0, { ...blank.sides[0], fixed: true }) };
  const raised = withLimit(scenario, 3000, shelf);
  expect(raised.sides[0]).toMatchObject({ army: 'federation-starter', limit: 3000 });
  expect(takenBy(raised, raised.sides[1], shelf).points).toBeGreaterThan(2000);
  expect(refusalOf(raised)).toBeUndefined();
});

it('embeds a hangar army, and drops the placed units of the one before', () => {
  const placed = {
    ...blank,
    sides: blank.sides.with(0, { ...blank.sides[0], placed: [{ unit: 0, at: [9, 9], facing: 0 }] }),
  };
  const [side] = withArmy(placed, 0, takenBy(placed, { army: own.army }, shelf), shelf).sides;
  expect([side.army, side.placed]).toEqual([own.army, undefined]);
});

it('stays playable when a ground battle is moved to space', () => {
  const { map, ...rest } = catalogue.scenarios.get('combined-arms');
  const ground = { ...rest, map: catalogue.maps.get(map), options: { ...rest.options, environment: 'bad-weather' } };
  expect(refusalOf(withTheatre(ground, 'space', shelf))).toBeUndefined();
});

it('seats side 1 of a new scenario at the near edge, and keeps it there as sides are added', () => {
  const nearEdge = ({ sides }) => sides[0].zone[1][1];
  expect([bareScenario(), withSides(bareScenario(), 4)].map(nearEdge)).toEqual([48, 48]);
  expect(follows(withSides(bareScenario(), 4), LAYOUTS['Front and back'])).toBe(true);
});
