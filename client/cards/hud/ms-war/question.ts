import { cardsIn, locate } from '#shared/cards/board';
import type { CopyId } from '#shared/cards/copy';
import type { DuelPrompt } from '#shared/ms-war/play';
import type { DuelView } from '#shared/ms-war/view';
import type { Question } from '../../focus';

/** A Pilot's M.S., or an M.S.'s Pilot. */
function partnerIn(view: DuelView, id: CopyId): CopyId | undefined {
  const place = locate(view, id);
  return (
    place && (place.laid.flies ?? cardsIn(view, place.laid.seat, place.zone).find(({ flies }) => flies === id)?.id)
  );
}

export const questionOf = (view: DuelView, prompt: DuelPrompt, answer: Question['answer']): Question => ({
  prompt,
  answer,
  plain: ['play', 'attack'],
  sequel: 'crew',
  partnerOf: (id) => partnerIn(view, id),
  byHand: prompt.kind === 'manual',
});
