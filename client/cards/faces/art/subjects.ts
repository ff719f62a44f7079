import type { Chance } from '#models/scenery/chance';
import type { Art, Machine, Motif } from './art';
import { landmarkNamed, motifNamed } from './hints';

type Subject = Art['subject'];

/** Lists tell the printings of one machine or person apart by a suffix. */
export const bareName = (name: string): string => name.replace(/\s*(-\d+|[(（].*[)）])$/, '');

export const placeNamed = (name: string, chance: Chance): Subject => ({
  kind: 'landscape',
  landmark: landmarkNamed(name) ?? chance.pick(['fortress', 'works', 'ruins', 'array']),
});

/** `shown` is what the card's effect suggests, if it suggests anything. */
export function actionBy(actor: Machine, shown: Motif | undefined, chance: Chance): Subject {
  const motif =
    shown ?? motifNamed(actor.name) ?? chance.pick(['strike', 'blast', 'guard', 'signal', 'honour', 'withdraw']);
  const isFought = ['strike', 'blast', 'guard', 'withdraw'].includes(motif);
  return { kind: 'action', motif, actor: isFought ? actor : undefined };
}
