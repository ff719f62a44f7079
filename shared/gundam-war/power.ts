import { sum } from '../engine/collections';
import type { Seat } from '../engine/game';
import { type Colour, COLOURS } from '../formats/gundam-war/terms';
import type { Survey } from './standing';

/** Nation Power, by colour. It is a level that is never spent (gwar.r-power). */
export type Power = Record<Colour, number>;

export function powerOf({ field }: Survey, seat: Seat): Power {
  const power = Object.fromEntries(COLOURS.map((colour) => [colour, 0])) as Power;
  for (const { holder, gains } of field) {
    for (const { gain } of gains) if (holder === seat && gain.power) power[gain.power.colour] += gain.power.amount;
  }
  return power;
}

export const totalOf = (power: Power): number => sum(Object.values(power));

/** The colours that can meet a Designated cost. Any one meets a purple cost. */
export const coloursFor = (colour: Colour): readonly Colour[] => (colour === 'purple' ? COLOURS : [colour]);

export const powerFor = (colour: Colour, power: Power): number =>
  Math.max(...coloursFor(colour).map((each) => power[each]));
