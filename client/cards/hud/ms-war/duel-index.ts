import { cardsIn, locate, nameOf } from '#shared/cards/board';
import type { Copy, CopyId } from '#shared/cards/copy';
import { withSign } from '#shared/engine/words';
import type { Card } from '#shared/formats/ms-war-card';
import { TYPE_NAMES } from '#shared/ms-war/names';
import type { DuelView } from '#shared/ms-war/view';
import { faceOf } from '../../faces/ms-war/face-of';
import { keywordNotes } from '../../faces/ms-war/notes';
import { type CardIndex, indexWith } from '../card-index';

export function indexOf(view: DuelView): CardIndex {
  const standingOf = ({ id }: Copy) => view.standings.find((standing) => standing.id === id);
  const laidAt = (id: CopyId | null | undefined) => locate(view, id)?.laid;

  function attachedTo(copy: Copy) {
    const fielded = [...cardsIn(view, copy.seat, 'dock'), ...cardsIn(view, copy.seat, 'front')];
    const suit = laidAt(laidAt(copy.id)?.flies);
    return [
      ...(suit ? [{ term: 'Flies', means: nameOf(view, suit) }] : []),
      ...fielded.filter(({ flies }) => flies === copy.id).map((laid) => ({ term: 'Pilot', means: nameOf(view, laid) })),
      ...fielded
        .filter(({ under }) => under === copy.id)
        .map((laid) => ({ term: 'Covers', means: nameOf(view, laid) })),
    ];
  }

  return indexWith<Card>(view, {
    faceOf,

    summaryOf(face, copy) {
      const clash = standingOf(copy)?.clash ?? face.clash;
      return [
        `${TYPE_NAMES[face.type]}, cost ${face.cost}`,
        clash !== undefined && `Clash ${clash}`,
        laidAt(copy.id)?.expended && 'expended',
        ...attachedTo(copy).map(({ term, means }) => `${term} ${means}`),
      ];
    },

    notesOn(face, copy) {
      const standing = standingOf(copy);
      const reasons = standing?.modifiers.map(({ amount, source }) => `${withSign(amount)} ${source}`) ?? [];
      return [
        ...(reasons.length > 0
          ? [{ term: `Clash ${standing?.clash}`, means: [`${face.clash ?? 0} printed`, ...reasons].join(', ') }]
          : []),
        ...attachedTo(copy),
        ...keywordNotes(standing ?? face),
      ];
    },
  });
}
