import type { Seat } from '../engine/game';
import type { Procedure } from '../engine/procedure';
import { isRefusal, type Refusal, refuse } from '../engine/refusal';
import { nameOf } from './board';
import type { Copy } from './copy';
import { type CardVocabulary, narrate } from './play';

export interface ManualFrame {
  kind: 'manual';
  at: 'by-hand';
  from: Copy;
  seat: Seat;
}

/** Who does something by hand. With no card it is a change by agreement, which sees only what is face up. */
interface Hand {
  seat: Seat;
  from: Copy | null;
}

/** Checks an effect that a player wants carried out, and gives the work that does it. */
export type ByHand<V extends CardVocabulary, Wish> = (
  state: V['state'],
  wish: Wish,
  hand: Hand,
) => V['frame'] | Refusal;

/** A hidden card is refused in the same words as one that does not exist. */
export const UNSEEN = refuse('Pick a card whose face you can see.');

/** The text of a card that the rules cannot read, carried out by its player an effect at a time. */
export function manualText<V extends CardVocabulary>(
  byHand: ByHand<V, Extract<V['command'], { type: 'by-hand' }>>,
): Procedure<V, ManualFrame> {
  const isWish = (command: V['command']): command is Extract<V['command'], { type: 'by-hand' }> =>
    command.type === 'by-hand';
  return {
    'by-hand': {
      ask: (state, { seat, from }) => ({
        seat,
        kind: 'manual',
        question: `Carry out the text of ${nameOf(state, from)} by hand.`,
        moves: [{ command: { type: 'pass' }, label: 'Done' }],
        barred: [],
        pick: null,
        about: from,
      }),
      answer(play, { seat, from }, command) {
        if (command.type === 'pass') return 'done';
        if (!isWish(command)) return refuse(`Finish the text of ${nameOf(play.state, from)} first.`);
        const work = byHand(play.state, command, { seat, from });
        if (isRefusal(work)) return work;
        narrate(play, 'note', seat, `acts by hand, for ${nameOf(play.state, from)}.`, [from]);
        play.call(work);
        return 'by-hand';
      },
    },
  };
}
