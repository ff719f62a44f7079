import type { GameTypes, Seat } from '#shared/engine/game';
import type { Replay } from '#shared/engine/replay';
import type { Highlights } from './transport';

/** A mark for each event that `pick` gives back, unless it was taken back. */
export const marksOf = <T extends GameTypes>(
  { record, moments, voided }: Replay<T>,
  pick: (event: T['event']) => { seat: Seat; text: string } | false,
): Highlights['marks'] =>
  record.steps.flatMap(({ events }, step) =>
    events.flatMap((event, index) => {
      const picked = !voided.has((moments[step - 1]?.logged ?? 0) + index) && pick(event);
      return picked ? { step, seat: picked.seat, title: picked.text } : [];
    }),
  );
