import { Chance } from '#models/scenery/chance';
import { range } from '#shared/engine/collections';
import { bodyOfPiece } from '#shared/geometry/piece';
import type { Piece } from '#shared/skirmish/terms';
import type { Mote } from './motes';

const PUFFS = 16;

/** A plume that leans away on the wind. It has no flames, as fire is a rule of its own. */
export function smokeOver(piece: Piece): Mote[] {
  const { outline, role, top } = bodyOfPiece(piece);
  const chance = new Chance(piece.id);
  const girth = Math.min(1, outline.radius / 3);
  const seat = { ...outline.centre, y: (role === 'screen' ? top * 0.6 : top) + girth * 0.6 };
  const near = (spread: number, rise: number) => ({
    x: seat.x - rise * 0.5 + chance.within(spread),
    y: seat.y + rise,
    z: seat.z + chance.within(spread),
  });
  return range(PUFFS).map((puff): Mote => {
    const age = puff / PUFFS;
    return {
      at: near(girth * (0.2 + age * 0.7), age * girth * 6.5),
      radius: girth * (0.7 + age * 1.2),
      colour: chance.pick(['#2b2928', '#55514d', '#7d7973']),
      opacity: 0.75 * (1 - age * 0.8),
    };
  });
}
