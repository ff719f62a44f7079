import { COLOURS } from '#shared/formats/gundam-war/terms';
import type { Strike } from '#shared/gundam-war/battle/plan';
import { COLOUR_NAMES } from '#shared/gundam-war/names';
import type { Power } from '#shared/gundam-war/power';
import type { WarView } from '#shared/gundam-war/view';

/** None once this turn's damage has been dealt. */
export const comingStrikes = ({ phase, stage, strikes }: WarView): Strike[] =>
  phase === 'attack' || phase === 'defence' || (phase === 'damage' && stage !== 'after') ? strikes : [];

export const coloursIn = (power: Power | undefined) =>
  COLOURS.flatMap((colour) => (power?.[colour] ? { colour, name: COLOUR_NAMES[colour], amount: power[colour] } : []));
