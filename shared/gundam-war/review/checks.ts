import type { ViewChecks } from '../../cards/review/review';
import { FIELD, isFaceUp, type Laid, ZONES, ZONING } from '../board';
import type { WarView } from '../view';
import { facesSchema, viewSchemaWith } from './view-schema';

/** Each set card rests, however many lie between, on one in its own area that is not set. */
function areSetFirmly(cards: Laid[]): boolean {
  const rests = ({ setOn }: Laid, steps: number): boolean => {
    const host = cards.find(({ id }) => id === setOn);
    return setOn === undefined || (host !== undefined && steps < cards.length && rests(host, steps + 1));
  };
  return cards.every((laid) => rests(laid, 0));
}

export const warChecks: ViewChecks<WarView> = {
  game: 'gundam-war',
  zoning: ZONING,
  faces: facesSchema,
  viewWith: viewSchemaWith,
  namedIn: ({ cut, waiting, due, delayed, sides }) => [
    ...[...cut, ...waiting, ...due, ...delayed.map(({ link }) => link)].flatMap(({ from }) => from ?? []),
    ...sides.flatMap(({ plays }) => plays),
  ],
  whatIsAmiss({ sides }) {
    const hidden = ZONES.filter((zone) => !isFaceUp(zone));
    if (sides.some(({ zones }, seat) => hidden.some((zone) => zones[zone].some((laid) => laid.seat !== seat))))
      return 'a card lies on the wrong side.';
    return FIELD.every((area) => areSetFirmly(sides.flatMap(({ zones }) => zones[area])))
      ? undefined
      : 'a card is set on one that is not there.';
  },
};
