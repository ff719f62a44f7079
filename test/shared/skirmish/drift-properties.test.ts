import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isRefusal } from '#shared/engine/refusal';
import { distance, encloses } from '#shared/geometry/measure';
import { inAtmosphere } from '#shared/skirmish/conditions/atmosphere';
import { skirmish } from '#shared/skirmish/game';
import { leastAnswer } from '#shared/skirmish/least-answer';
import { footingOnTerrain } from '#shared/skirmish/movement/footing';
import { bodyOf, fielded, touchingDistance } from '#shared/skirmish/units';
import { accepted, at, battle } from '../../support/battle';
import { piece } from '../../support/scenario';

const RUNS = { seed: 79, numRuns: 40 };
const table = { width: 48, depth: 48 };
const edges = { from: { x: 0, z: 0 }, to: { x: 48, z: 48 } };

/** A crowded corner of the table, in which no two squares' bases overlap. */
const SQUARES = [23, 28.5, 34, 39.5, 45].flatMap((x) => [3, 8.5, 14].map((z) => [x, z]));
const heading = fc.integer({ min: 0, max: 359 });
const crowd = (kinds, state) =>
  fc
    .tuple(
      fc.shuffledSubarray(SQUARES, { minLength: 9, maxLength: 9 }),
      fc.array(fc.record({ kind: fc.constantFrom(...kinds), facing: heading, state }), { minLength: 9, maxLength: 9 }),
    )
    .map(([squares, units]) =>
      units.map(({ kind, facing, state: own }, index) => [
        `${kind}${index}`,
        at(...squares[index], facing, { ...own, seat: index % 3 === 0 ? 0 : 1 }),
      ]),
    );

/** The dice, and the answers to every choice. */
const luck = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 31, maxLength: 31 });

function faultsIn(state) {
  const units = fielded(state);
  return units
    .flatMap((unit, index) => [
      !encloses(edges, unit.pose, bodyOf(state, unit).radius) && `${unit.id} is off the table`,
      inAtmosphere(state, unit, unit.pose) && `${unit.id} is in the atmosphere`,
      isRefusal(footingOnTerrain(state, unit, unit.pose)) && `${unit.id} has no footing`,
      unit.carrier !== null && !units.some(({ id }) => id === unit.carrier) && `${unit.id} holds on to nothing`,
      ...units
        .slice(index + 1)
        .map(
          (other) =>
            distance(unit.pose, other.pose) < touchingDistance(state, unit, other) - 0.01 &&
            `${unit.id} overlaps ${other.id}`,
        ),
    ])
    .filter(Boolean);
}

/** Three rounds in which nobody acts, so that all movement comes of Drift. */
function driftThrough({ state }, faces) {
  let drawn = 0;
  const draw = () => faces[drawn++ % faces.length];
  const referee = { asksEverything: () => false, dice: { roll: (count) => Array.from({ length: count }, draw) } };

  for (let now = state; !now.result && now.round <= 3;) {
    const prompt = skirmish.prompt(now);
    const command =
      prompt.kind === 'choice'
        ? { type: 'choose', option: prompt.options[draw() % prompt.options.length].id }
        : leastAnswer(prompt);
    now = accepted(skirmish.advance(now, command, referee)).state;
    expect(faultsIn(now)).toEqual([]);
  }
}

it('space.drift, r.edges: no Drift leaves a base on another, in a rock or off the table, riders included', () => {
  const state = fc.record({ drift: fc.option(heading, { freq: 6 }) });
  const terrain = [piece('asteroid', 30, 24), piece('wreck', 42, 26)];

  fc.assert(
    fc.property(
      crowd(['zaku', 'dom', 'gm', 'gattle'], state),
      fc.constantFrom('clear', 'atmosphere'),
      luck,
      (units, environment, faces) => {
        for (const [name, rider] of units.slice(5)) {
          const [carrier] =
            units.slice(0, 5).find(([, unit]) => unit.seat === rider.seat && distance(unit, rider) < 6) ?? [];
          if (carrier && !name.startsWith('gattle')) Object.assign(rider, { carrier, drift: null });
        }
        driftThrough(
          battle(Object.fromEntries(units), { theatre: 'space', table, terrain, options: { environment } }),
          faces,
        );
      },
    ),
    RUNS,
  );
});

it('air.drift, r.edges: nor does an aircraft’s, at either altitude', () => {
  const terrain = [piece('crag', 30, 24), piece('tower', 42, 22), piece('woods', 12, 10)];

  fc.assert(
    fc.property(
      crowd(['manta', 'dopp', 'gunperry', 'zaku', 'tank'], fc.record({ high: fc.boolean() })),
      luck,
      (units, faces) => {
        const placed = units.map(([name, { high, ...unit }]) => [
          name,
          high && !/zaku|tank/.test(name) ? { ...unit, altitude: 'high' } : unit,
        ]);
        driftThrough(battle(Object.fromEntries(placed), { table, terrain }), faces);
      },
    ),
    RUNS,
  );
});
