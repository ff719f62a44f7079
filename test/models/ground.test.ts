import { Vector3 } from 'three';
import { beforeAll, describe, expect, it } from 'vitest';
import { buildBase } from '#models/miniatures/miniature';
import { range } from '#shared/engine/collections';
import { toTable } from '#shared/geometry/measure';
import { loadRays } from '#shared/geometry/rays';
import { groundHeight } from '#shared/skirmish/movement/levels';
import { draped } from '../../client/table/drape';
import { onGround } from '../../client/table/ground';
import { agreed, piece } from '../support/scenario';

beforeAll(loadRays);

const hilly = () => agreed({ terrain: [piece('hill', 24, 24, [18, 3, 12], 25)] });

describe('the drawn ground', () => {
  it('is as high as the rules have it', () => {
    const { field } = hilly();
    for (const spot of range(24).flatMap((x) => range(24).map((z) => ({ x: 12.3 + x, z: 12.1 + z })))) {
      expect(onGround(field, spot).y).toBeCloseTo(groundHeight(field, spot), 1);
    }
  });

  it('carries the whole of a base that stands on a slope', () => {
    const terms = hilly();
    const pose = { ...onGround(terms.field, { x: 24, z: 29 }), facing: 70 };
    const size = { radius: 2.36, height: 5 };
    const base = buildBase({ family: 'angular', paint: {} }, size, {
      rim: '#2f6fd6',
      side: 0,
      ground: 'earth',
      group: 0,
    });
    const position = draped(base, terms.field, { ...size, pose, shape: 'suit' })?.getAttribute('position');

    const clearances = range(position.count).map((index) => {
      const corner = new Vector3().fromBufferAttribute(position, index);
      return pose.y + corner.y - groundHeight(terms.field, toTable(corner, pose, pose.facing));
    });

    expect(Math.min(...clearances)).toBeGreaterThan(-0.02);
    expect(Math.max(...clearances)).toBeLessThan(0.6);
  });
});
