import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { scenarioSchema } from '#shared/formats/scenario';
import { blankScenario, withMap } from '#shared/formats/scenario-file';
import { warningsFor } from '#shared/skirmish/survey/warnings';
import { catalogue } from '../../../server/content';
import { army, piece, scenario, suit } from '../../support/scenario';

const warningsOn = (file) => warningsFor(scenarioSchema.parse(file), catalogue);
const warnings = (settings) => warningsOn(scenario(settings));
const texts = (settings) => warnings(settings).map(({ text }) => text);
const zones = (...all) =>
  all.map(([x1, z1, x2, z2]) => [
    [x1, z1],
    [x2, z2],
  ]);
const FAR = [0, 36, 48, 48];
const wall = (from, to, z = 24, height = 4, depth = 1) =>
  piece('block', (from + to) / 2, z, [to - from, height, depth]);

it.each([...catalogue.scenarios])('raises nothing on %s', (_, stock) => {
  expect(warningsFor(withMap(stock, catalogue), catalogue)).toEqual([]);
});

it.each(['planet', 'colony', 'space'])('raises nothing on a new scenario, in the theatre %s', (theatre) => {
  const blank = blankScenario();
  blank.map.table.theatre = theatre;

  expect(warningsFor(blank, catalogue)).toEqual([]);
});

describe('what stops play', () => {
  it('is all given at once, ahead of the advice', () => {
    const found = warnings({
      zones: zones([0, 0, 48, 13], [0, 10, 4, 20]),
      armies: [army('federation', [suit('gm')], 10), army('zeon', [suit('dom')], 500)],
      objective: [60, 5],
    });

    expect(found).toMatchObject([
      { stopsPlay: true, side: 0, text: 'Zone 1 covers 624 square inches; the limit is 25% of the table, 576.' },
      { stopsPlay: true, at: { x: 2, z: 11.5 }, text: expect.stringContaining('Zones 1 and 2 overlap') },
      { stopsPlay: true, side: 0, text: expect.stringContaining('limit is 10') },
      { stopsPlay: true, text: expect.stringContaining('same points limit') },
      { stopsPlay: true, text: expect.stringContaining('off the table') },
      { stopsPlay: false, side: 1, text: expect.stringContaining('too small') },
    ]);
  });

  it('includes each pair of Battle Royale zones in sight, with the spots', () => {
    const found = warnings({
      gameType: 'battle-royale',
      armies: range(3).map(() => army('zeon', [suit('dom')])),
      zones: zones([0, 0, 10, 10], [38, 0, 48, 10], [19, 38, 29, 48]),
      terrain: [wall(0, 42, 24, 9)],
    }).filter(({ stopsPlay }) => stopsPlay);

    expect(found).toMatchObject([
      { side: 1, text: expect.stringMatching(/zone 2 can be from zone 1: a suit at 2, 2 sees one at 40, 2\.$/) },
    ]);
  });

  it('includes each unit that is placed where it cannot stand', () => {
    const file = scenario({ terrain: [piece('crag', 24, 24)] });
    for (const side of file.sides) side.placed = [{ unit: 0, at: [24, 24], facing: 0 }];

    expect(warningsOn(file)).toMatchObject([0, 1].map((side) => ({ stopsPlay: true, side, at: { x: 24, z: 24 } })));
  });
});

describe('room in a zone', () => {
  const three = { federation: range(3).map(() => suit('gm')) };

  it('is enough when the bases just fit', () => {
    expect(texts({ ...three, zones: zones([0, 0, 15, 4.8], FAR) })).toEqual([]);
    expect(texts({ ...three, zones: zones([0, 0, 14, 4.8], FAR) })).toEqual([
      'Zone 1 is too small for Federation: 14 by 4.8 inches, with the terrain in it, has room for 2 of its 3 bases.',
    ]);
  });

  it('is taken by terrain that no base can stand on, but not by woods', () => {
    const holding = (kind) =>
      texts({ ...three, zones: zones([0, 0, 15, 5], FAR), terrain: [piece(kind, 7.5, 2.5, [3, 2, 3])] });

    expect(holding('crag')).toEqual([expect.stringContaining('room for 2 of its 3')]);
    expect(holding('woods')).toEqual([]);
  });

  it('is not needed by a unit that is already placed', () => {
    const file = scenario({ ...three, zones: zones([0, 0, 10, 5], FAR) });
    file.sides[0].placed = [{ unit: 1, at: [30, 20], facing: 0 }];

    expect(warningsOn(file)).toEqual([]);
  });
});

describe('ways across', () => {
  it('are open through a gap that a base fits, and over what a Move steps over', () => {
    expect(texts({ terrain: [wall(0, 21), wall(27, 48)] })).toEqual([]);
    expect(texts({ terrain: [wall(0, 48, 24, 2)] })).toEqual([]);
  });

  it('need a Boost where the gap is narrower', () => {
    expect(texts({ terrain: [wall(0, 22), wall(26, 48)] })).toEqual([
      expect.stringMatching(/^Only a Boost gets Zaku II from zone 2 to zone 1/),
      expect.stringMatching(/^Only a Boost gets GM from zone 1 to zone 2/),
    ]);
  });

  it('are closed by water too wide to Boost over, until it is bridged', () => {
    const river = piece('river', 24, 24, [20, 0.1, 48], 90);

    expect(texts({ terrain: [river] })).toEqual(range(2).map(() => expect.stringMatching(/^There is no way/)));
    expect(texts({ terrain: [river, piece('bridge', 24, 24, [6, 0.1, 24])] })).toEqual([]);
  });

  it('lead to the objective only in a game that has one', () => {
    const lake = { table: { width: 96, depth: 72 }, terrain: [piece('lake', 48, 36, [30, 0.1, 30])] };

    expect(warnings(lake)).toEqual([]);
    expect(warnings({ ...lake, gameType: 'objective' })).toMatchObject([
      { stopsPlay: false, at: { x: 48, z: 36 }, text: expect.stringMatching(/no way .* the objective at 48, 36/) },
    ]);
  });
});

describe('cover', () => {
  const woodsAt = (z) => [8, 24, 40].map((x) => piece('woods', x, z, [14, 5, 12]));

  it('is unfair when it all lies on one side', () => {
    expect(warnings({ terrain: woodsAt(34) })).toMatchObject([
      { side: 0, text: expect.stringMatching(/^Side 2 has far more cover than side 1: .* \d\d% .* \d% /) },
    ]);
  });

  it('is fair when it is mirrored, or when there is little', () => {
    expect(texts({ terrain: [...woodsAt(34), ...woodsAt(14)] })).toEqual([]);
    expect(texts({ terrain: [piece('house', 24, 30)] })).toEqual([]);
  });
});
