import type { ViewChecks } from '../../cards/review/review';
import { ZONING } from '../board';
import type { DuelView } from '../view';
import { facesSchema, viewSchemaWith } from './view-schema';

export const duelChecks: ViewChecks<DuelView> = {
  game: 'ms-war',
  zoning: ZONING,
  faces: facesSchema,
  viewWith: viewSchemaWith,
  namedIn: ({ chain }) => chain.map(({ from }) => from),
  whatIsAmiss({ sides }) {
    const bySeat = sides.map(({ zones }) => Object.values(zones).flat());
    if (bySeat.some((cards, seat) => cards.some((laid) => laid.seat !== seat))) return 'a card lies on the wrong side.';
    const tops = new Set(bySeat.flat().flatMap(({ id, under, flies }) => ((under ?? flies) === undefined ? id : [])));
    const isHeld = bySeat
      .flat()
      .every(({ flies, under }) => [flies, under].every((id) => id === undefined || tops.has(id)));
    return isHeld ? undefined : 'a card is with an M.S. that is not there.';
  },
};
