import type { Seat } from '#shared/engine/game';
import { narrateMatch } from '#shared/engine/narration';
import { decidingOn } from '../session/deciding';
import type { Presenter } from '../session/presenter';
import { useSession } from '../session/session';
import { directorFor, type Following } from './director';
import { playerName, toldOf } from './player-names';
import { type CardTypes, clearCardStage, setCardStage, useCardStage } from './stage';

const isOnlyMine = (seat: Seat) =>
  useSession.getState().table?.seats.every(({ mine }, each) => mine === (each === seat));

export const presenterFor = (following: Following): Presenter<CardTypes> => ({
  stage: useCardStage,
  director: directorFor(following),
  setStage: setCardStage,
  clearStage: clearCardStage,
  narrate(view, event) {
    if (!('text' in event) && event.type !== 'roll') return narrateMatch(event, (seat) => playerName(view, seat));
    const { seat } = event;
    const isOwnTurn = event.type === 'turn' && isOnlyMine(seat);
    const player = `${playerName(view, seat)}${isOwnTurn ? ' (you)' : ''}`;
    const text =
      'text' in event
        ? toldOf(player, view, event)
        : `${player} rolls ${event.outcome} for ${event.purpose.toLowerCase()}.`;
    return { seat, text, reasons: [] };
  },
});

export const { useMyPrompt, decide } = decidingOn<CardTypes>({ stage: useCardStage });
