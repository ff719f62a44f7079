import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { range, sum } from '#shared/engine/collections';
import { diceStream, hashOfSeed } from '#shared/engine/dice';

const sha256 = (text) => createHash('sha256').update(text).digest();

it('can be checked by anyone who has the seed and SHA-256', () => {
  const seed = 'シャア 🎲';
  const faceAt = (position) => (sha256(`${seed}:${position}`).find((byte) => byte < 252) % 6) + 1;

  expect(diceStream(seed).roll(500)).toEqual(range(500).map(faceAt));
  expect(hashOfSeed(seed)).toBe(sha256(seed).toString('hex'));
});

it('gives the same faces however they are grouped, and resumes from a position', () => {
  const first = diceStream('seed');
  const faces = [...first.roll(3), ...first.roll(0), ...first.roll(4)];

  expect(first.position).toBe(7);
  expect([...faces, ...diceStream('seed', first.position).roll(13)]).toEqual(diceStream('seed').roll(20));
});

it('gives other faces for another seed', () => {
  expect(diceStream('seed').roll(20)).not.toEqual(diceStream('seed2').roll(20));
});

it('favours no face, and no face after another, over a million dice', () => {
  const faces = diceStream('fair').roll(1_000_000);
  const chiSquared = (cells, cellOf, samples) => {
    const counts = range(cells).map(() => 0);
    for (let sample = 0; sample < samples; sample++) counts[cellOf(sample)]++;
    return sum(counts.map((count) => (count - samples / cells) ** 2 / (samples / cells)));
  };
  const pairAt = (first) => (faces[first] - 1) * 6 + faces[first + 1] - 1;

  // Fair dice pass each of these limits, for 5 and for 35 degrees of freedom, 999 times in 1000.
  expect(chiSquared(6, (die) => faces[die] - 1, 1_000_000)).toBeLessThan(20.5);
  expect(chiSquared(36, (pair) => pairAt(pair * 2), 500_000)).toBeLessThan(66.6);
  expect(chiSquared(36, (pair) => pairAt(pair * 2 + 1), 499_999)).toBeLessThan(66.6);
});
