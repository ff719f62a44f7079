import { cardsIn, locate, nameOf, sideOf } from '#shared/cards/board';
import type { Copy, CopyId } from '#shared/cards/copy';
import { withSign } from '#shared/engine/words';
import { KEYWORD_TERMS, TYPE_NAMES } from '#shared/ms-war/names';
import type { DuelView } from '#shared/ms-war/view';
import { CardFace } from '../../faces/ms-war/card-face';
import type { CardIndex } from '../card-index';

const MANUAL = { term: 'Manual', means: 'Its player carries out its text by hand.' };

export function indexOf(view: DuelView): CardIndex {
  const printed = ({ seat, card }: Copy) => (card === null ? undefined : sideOf(view, seat).cards[card]);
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

  return {
    copyOf: (id) => view.prompt?.pick?.among.find((copy) => copy.id === id) ?? laidAt(id),
    nameOf: (copy) => printed(copy)?.name ?? 'A face-down card',
    faceOf: (copy) => <CardFace card={printed(copy) ?? null} />,
    isFaceDown: (id) => Boolean(laidAt(id)?.faceDown),

    summaryOf(copy) {
      const face = printed(copy);
      const clash = standingOf(copy)?.clash ?? face?.clash;
      return [
        face && `${TYPE_NAMES[face.type]}, cost ${face.cost}`,
        clash !== undefined && `Clash ${clash}`,
        laidAt(copy.id)?.expended && 'expended',
        ...attachedTo(copy).map(({ term, means }) => `${term} ${means}`),
      ]
        .filter(Boolean)
        .join(', ');
    },

    notesOn(copy) {
      const [face, standing] = [printed(copy), standingOf(copy)];
      if (!face) return [];
      const reasons = standing?.modifiers.map(({ amount, source }) => `${withSign(amount)} ${source}`) ?? [];
      return [
        ...(reasons.length > 0
          ? [{ term: `Clash ${standing?.clash}`, means: [`${face.clash ?? 0} printed`, ...reasons].join(', ') }]
          : []),
        ...attachedTo(copy),
        ...(standing ?? face).keywords.map((each) => ({
          term: KEYWORD_TERMS[each].name,
          means: KEYWORD_TERMS[each].summary,
        })),
        ...(face.manual ? [MANUAL] : []),
      ];
    },
  };
}
