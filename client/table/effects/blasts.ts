import { range } from '#shared/engine/collections';
import type { Point3 } from '#shared/geometry/measure';
import { bodyOfPiece } from '#shared/geometry/piece';
import type { Piece } from '#shared/skirmish/terms';
import { atHeight, between, outFrom } from '../overlays/drawing';
import { dust, flare, light, noise, raised, scattered, smoke, type Spark } from './spark';

export function burst(at: Point3, time: number, height: number, force: number): Spark[] {
  const spread = Math.sqrt(time) * height * force;
  return [
    ...range(24).map((puff) =>
      smoke(
        scattered(at, puff, spread * 0.4, time * height * force * 0.4),
        force * 0.9,
        0.5 * Math.sin(time * Math.PI),
      ),
    ),
    ...range(24).map((flame) => light(scattered(at, flame + 50, spread * 0.35), force * (1 - time), '#ff7a24', 0.7)),
    ...range(40).map((ember) =>
      light(scattered(at, ember + 100, spread, -time * time * height * 0.4), 0.07, '#ffe08a', 1 - time),
    ),
    light(at, force * 2.4 * (1 - time) ** 3, '#fff3d0'),
  ];
}

/** A ring that runs out level to a radius. */
export function wave(centre: Point3, radius: number, time: number, puff: (at: Point3, left: number) => Spark): Spark[] {
  return range(90).map((step) =>
    puff(scattered(outFrom(centre, step * 4, radius * Math.sqrt(time)), step, radius * 0.04), 1 - time),
  );
}

/** Metal on metal: a white flash and hard sparks, with no fire. */
export const impact = (at: Point3, time: number, height: number): Spark[] => [
  ...flare(at, 1.6 * (1 - time) ** 2, '#cfe8ff'),
  ...range(30).flatMap((shard) =>
    range(5).map((step) =>
      light(scattered(at, shard, Math.sqrt(time) * height * (0.8 - step * 0.03)), 0.07, '#ffe9b0', 1 - time),
    ),
  ),
];

/** Fragments that streak in from high on one side. */
export const meteors = (at: Point3, time: number, height: number): Spark[] =>
  range(7).flatMap((rock) => {
    const flown = time * 2.4 - rock * 0.16;
    if (flown < 0 || flown > 1) return [];
    const end = scattered(at, rock, height * 0.4);
    const start = { ...raised(end, height * 3), x: end.x + height * 2 };
    return range(24).map((step) =>
      light(between(start, end, flown - step * 0.008), 0.16 - step * 0.005, '#ffb877', 1 - step / 24),
    );
  });

/** Dust that fills the place where a piece stood, sinks, and rolls outwards. */
export function collapse(piece: Piece, time: number, height: number): Spark[] {
  const { outline, top } = bodyOfPiece(piece);
  const centre = atHeight(outline.centre);
  const girth = Math.max(0.5, Math.min(1.6, outline.radius / height));
  const cloud = outline.edges.flatMap(([from, to], edge) =>
    range(Math.ceil(160 / outline.edges.length)).map((puff, _, all) => {
      const [index, foot] = [edge * all.length + puff, between(atHeight(from), atHeight(to), puff / all.length)];
      const share = Math.abs(noise(index, 4));
      const at = raised(between(centre, foot, 0.7 + time * (1 - share) * 0.9), 0.3 + top * share * (1 - time ** 2));
      return (noise(index, 5) > 0.6 ? smoke : dust)(
        scattered(at, index, height * 0.25),
        girth * (0.8 + time * 0.6),
        0.6 * (1 - time ** 2),
      );
    }),
  );
  return [...cloud, ...burst(raised(centre, top / 2), time, height, piece.structure === 'explosive' ? 1.8 : 0.7)];
}
