import type { CardEvent } from '#shared/cards/events';
import type { CardView } from '#shared/cards/view';
import { type Director, directing } from '../session/directing';
import { type CardCue, useCardStage } from './stage';

/** How one game's events are followed, between one view and the next. */
export interface Following<View extends CardView = CardView> {
  /** `towards` is the view that the event's command leads to. */
  showEvent(view: View, event: CardEvent, towards: View): View;
  /** How long it is acted out for, at the usual speed. */
  millisecondsFor(event: CardEvent): number;
}

export function directorFor({ showEvent, millisecondsFor }: Following): Director<CardEvent, CardView> {
  const show = (event: CardEvent, towards: CardView, cue: CardCue | null): void =>
    useCardStage.setState(({ shown, log }) => ({
      shown: shown && showEvent(shown, event, towards),
      log: [...log, event],
      cue,
    }));
  return directing<CardEvent, CardView>({
    millisecondsFor,
    pass: (event, towards) => show(event, towards, null),
    act: (event, duration, towards) => show(event, towards, { event, start: performance.now(), duration }),
    arrive: (shown) => useCardStage.setState({ shown }),
    fallBehind: () => useCardStage.setState({ behind: true }),
    rest: (skipped) =>
      useCardStage.setState(({ jumps }) => ({ cue: null, behind: false, jumps: jumps + Number(skipped) })),
  });
}
