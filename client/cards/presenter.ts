import { narrateMatch } from '#shared/engine/narration';
import type { MsWarTypes } from '#shared/ms-war/game';
import { decidingOn } from '../session/deciding';
import type { Presenter } from '../session/presenter';
import { director } from './director';
import { clearCardStage, setCardStage, useCardStage } from './stage';

export const cardPresenter: Presenter<MsWarTypes> = {
  stage: useCardStage,
  director,
  setStage: setCardStage,
  clearStage: clearCardStage,
  narrate({ sides }, event) {
    const sideName = (seat: number) => sides[seat]?.name ?? '';
    if ('text' in event) return { seat: event.seat, text: event.text, reasons: [] };
    if (event.type !== 'roll') return narrateMatch(event, sideName);
    return { seat: event.seat, text: `${sideName(event.seat)}, ${event.purpose}: ${event.outcome}.`, reasons: [] };
  },
};

export const { myPrompt, useMyPrompt, decide } = decidingOn(cardPresenter);
