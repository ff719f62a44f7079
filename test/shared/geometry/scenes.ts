import fc from 'fast-check';
import { ahead, distance, toTable } from '#shared/geometry/measure';
import { overlaps } from '#shared/geometry/outline';
import { bodyOfPiece, FORMS } from '#shared/geometry/piece';

export const BASE_RADIUS = 60 / 25.4;

/** Evenly spread, where fast-check's own numbers crowd towards zero and the ends. */
export const between = (least, most) =>
  fc.noBias(fc.integer({ min: 0, max: 99_991 })).map((step) => least + ((most - least) * step) / 99_991);

/** Square-on views are common at a real table, and are where a lattice of samples is weakest. */
const angle = fc.oneof(between(0, 360), fc.constantFrom(0, 90, 180, 270));
const standing = fc.oneof({ arbitrary: fc.constant(0), weight: 2 }, between(1, 9));

export const suitAt = (x, z, facing = 0, y = 0) => ({
  pose: { x, y, z, facing },
  radius: BASE_RADIUS,
  height: 5,
  shape: 'suit',
});

const spot = { along: between(-0.1, 1.1), aside: between(-4, 4), rotation: angle };
const pieceNearLine = fc.record({
  ...spot,
  form: fc.constantFrom(...Object.keys(FORMS)),
  size: fc.tuple(between(0.5, 8), between(1, 7), between(0.5, 8)),
});

const roofUnder = ({ pose: { x, y, z } }) => ({ form: 'drum', at: [x, z], size: [5, y, 5], rotation: 0 });

function buries(piece, { pose }) {
  const { role, outline, top } = bodyOfPiece(piece);
  return role !== 'screen' && top > pose.y && overlaps(outline, pose, 0.1);
}

/** A looker at the origin, a target from base contact to 45 inches along +z, and things on or near the line. */
export const scenes = fc
  .record({
    range: fc.oneof(between(BASE_RADIUS * 2, 10), between(10, 45)),
    facing: angle,
    heights: fc.tuple(standing, standing),
    pieces: fc.array(pieceNearLine, { minLength: 1, maxLength: 3 }),
    others: fc.array(fc.record(spot), { maxLength: 2 }),
  })
  .map(({ range, facing, heights, pieces, others }) => {
    const [looker, target] = [suitAt(0, 0, 0, heights[0]), suitAt(0, range, facing, heights[1])];
    const standsClear = ({ pose }) => [looker, target].every((suit) => distance(suit.pose, pose) > BASE_RADIUS * 2);
    const scattered = pieces.map(({ along, aside, ...piece }) => ({ ...piece, at: [aside, along * range] }));
    const roofs = [looker, target].filter(({ pose }) => pose.y > 0).map(roofUnder);
    return {
      looker,
      target,
      pieces: [...scattered.filter((piece) => !buries(piece, looker)), ...roofs],
      others: others.map(({ along, aside, rotation }) => suitAt(aside, along * range, rotation)).filter(standsClear),
    };
  });

function carried({ looker, target, pieces, others }, move, turn) {
  const carry = (suit) => ({ ...suit, pose: { ...suit.pose, ...move(suit.pose), facing: turn(suit.pose.facing) } });
  return {
    looker: carry(looker),
    target: carry(target),
    others: others.map(carry),
    pieces: pieces.map((piece) => {
      const { x, z } = move({ x: piece.at[0], z: piece.at[1] });
      return { ...piece, at: [x, z], rotation: turn(piece.rotation) };
    }),
  };
}

export const turned = (scene, degrees) =>
  carried(
    scene,
    (point) => toTable(point, ahead({ x: 60, z: 60 }, degrees, 7), degrees),
    (facing) => facing + degrees,
  );

export const mirrored = (scene) =>
  carried(
    scene,
    ({ x, z }) => ({ x: 72 - x, z }),
    (facing) => -facing,
  );
