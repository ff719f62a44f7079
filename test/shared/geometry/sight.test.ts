import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sum } from '#shared/engine/collections';
import { standsAmong } from '#shared/geometry/blockers';
import { bodyOfPiece } from '#shared/geometry/piece';
import { stopsRay } from '#shared/geometry/rays';
import { MOST_SAMPLES, samplesOf } from '#shared/geometry/samples';
import { sightLine } from '#shared/geometry/sight';
import { eyeOf, silhouetteOf } from '#shared/geometry/silhouette';
import { between, mirrored, scenes, suitAt, turned } from './scenes';
import { trueShare } from './true-share';

const seeded = (numRuns) => ({ seed: 79, numRuns });

const hiddenIn = (scene) => sightLine(scene.looker, scene.target, scene).hidden;

/** Every solid on the table, however far from the line, but the trees and ruined walls that either suit stands among. */
function solidsIn({ looker, target, pieces, others }) {
  const terrain = pieces.map(bodyOfPiece).flatMap(({ role, solids }) => {
    const isPassedOver = (solid) => role === 'screen' && [looker, target].some((suit) => standsAmong(suit, solid));
    return solids.filter((solid) => !isPassedOver(solid));
  });
  return [...terrain, ...others.flatMap(silhouetteOf)];
}

it('turning the whole table changes no ruling', () => {
  fc.assert(
    fc.property(scenes, between(0, 360), (scene, degrees) => {
      expect(hiddenIn(turned(scene, degrees))).toBeCloseTo(hiddenIn(scene), 5);
    }),
    seeded(500),
  );
});

it('mirroring the whole table changes no ruling', () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      expect(hiddenIn(mirrored(scene))).toBeCloseTo(hiddenIn(scene), 5);
    }),
    seeded(500),
  );
});

it('adding a piece or a unit never hides less', () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      expect(hiddenIn(scene)).toBeGreaterThanOrEqual(hiddenIn({ ...scene, pieces: scene.pieces.slice(1) }));
      expect(hiddenIn(scene)).toBeGreaterThanOrEqual(hiddenIn({ ...scene, others: scene.others.slice(1) }));
    }),
    seeded(500),
  );
});

it('only what is between the eye and the target hides it', () => {
  fc.assert(
    fc.property(scenes, between(0, 3), (scene, gap) => {
      const { z } = scene.target.pose;
      const tower = (x, along) => ({ form: 'box', at: [x, along], size: [20, 30, 20], rotation: 0 });
      const [behind, beyond] = [tower(0, -10.01 - gap), tower(0, z + 11.62 + gap)];
      const beside = [-1, 1].map((side) => tower(side * (11.62 + gap), z / 2));

      expect(hiddenIn({ ...scene, pieces: [behind, beyond, ...beside, ...scene.pieces] })).toBe(hiddenIn(scene));
    }),
    seeded(300),
  );
});

it('the shortcuts give what one ray for each sample and each solid gives', () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      const [eye, solids] = [eyeOf(scene.looker), solidsIn(scene)];
      const samples = [...samplesOf(silhouetteOf(scene.target), eye)].flat();
      const stopped = samples.filter((sample) => solids.some((solid) => stopsRay(solid, eye, sample)));
      const weigh = (some) => sum(some.map(({ weight }) => weight));

      expect(samples.length).toBeLessThanOrEqual(MOST_SAMPLES);
      expect(hiddenIn(scene)).toBeCloseTo(weigh(stopped) / weigh(samples), 5);
      expect(hiddenIn(scene) === 1).toBe(stopped.length === samples.length);
    }),
    seeded(500),
  );
});

it('the hidden share is within 2 points of the true share of the picture, near and far, from roofs too', () => {
  const partlyHidden = scenes.filter((scene) => hiddenIn(scene) % 1 > 0);

  fc.assert(
    fc.property(partlyHidden, (scene) => {
      expect(Math.abs(hiddenIn(scene) - trueShare(scene.looker, scene.target, solidsIn(scene)))).toBeLessThan(0.02);
    }),
    { ...seeded(200), endOnFailure: true },
  );
});

it('gives a share even for a ghost that is dragged over its target', () => {
  const pieces = [{ form: 'box', at: [0, 0], size: [4, 2, 4], rotation: 0 }];

  for (const z of [0, 0.2, 1, 2]) {
    const hidden = hiddenIn({ looker: suitAt(0, 0), target: suitAt(0, z), pieces, others: [] });
    expect(hidden >= 0 && hidden <= 1, `${hidden} at ${z} inches`).toBe(true);
  }
});
