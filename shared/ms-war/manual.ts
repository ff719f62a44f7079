import type { CopyId } from '../cards/copy';
import type { Seat } from '../engine/game';
import { type Refusal, refuse } from '../engine/refusal';
import type { Effect } from '../formats/ms-war-card';
import { type Board, isKnownTo, locate, nameOf, type Source } from './board';
import { type EffectsFrame, type ManualFrame, narrate, type Procedure } from './play';

interface Wish {
  effect: Effect;
  target?: CopyId | undefined;
}

/** A hidden card is refused in the same words as one that does not exist. A null seat sees only what is face up. */
export function whyNotByHand(board: Board, seer: Seat | null, { effect, target }: Wish): Refusal | undefined {
  if (!('on' in effect) || typeof effect.on === 'object') return undefined;
  const found = effect.on === 'target' ? locate(board, target) : undefined;
  if (!found || !isKnownTo(seer, found.zone, found.laid)) return refuse('Pick a card whose face you can see.');
  return found.laid.under === undefined ? undefined : refuse('Pick the top card of that Upgrade stack.');
}

export const byHand = ({ effect, target }: Wish, source: Pick<Source, 'seat' | 'from'>): EffectsFrame => ({
  kind: 'effects',
  at: 'next',
  ...source,
  self: null,
  target: target ?? null,
  aim: null,
  effects: [effect],
});

/** The text of a card that the rules cannot read, carried out by its player an effect at a time. */
export const manual: Procedure<ManualFrame> = {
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
      if (command.type !== 'by-hand') return refuse(`Finish the text of ${nameOf(play.state, from)} first.`);
      const objection = whyNotByHand(play.state, seat, command);
      if (objection) return objection;
      narrate(play, 'note', seat, `acts by hand, for ${nameOf(play.state, from)}.`, [from]);
      play.call(byHand(command, { seat, from }));
      return 'by-hand';
    },
  },
};
