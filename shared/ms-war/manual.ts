import { locate, nameOf } from '../cards/board';
import type { CopyId } from '../cards/copy';
import { type ByHand, manualText, UNSEEN } from '../cards/manual';
import type { Seat } from '../engine/game';
import { type Refusal, refuse } from '../engine/refusal';
import type { Effect } from '../formats/ms-war-card';
import { type Board, isKnownTo } from './board';
import type { Vocabulary } from './play';
import { effectInWords } from './text/phrases';

export interface Wish {
  effect: Effect;
  target?: CopyId | undefined;
}

/** A null seat sees only what is face up. */
export function whyNotByHand(board: Board, seer: Seat | null, { effect, target }: Wish): Refusal | undefined {
  if (!('on' in effect) || typeof effect.on === 'object') return undefined;
  const found = effect.on === 'target' ? locate(board, target) : undefined;
  if (!found || !isKnownTo(seer, found.zone, found.laid)) return UNSEEN;
  return found.laid.under === undefined ? undefined : refuse('Pick the top card of that Upgrade stack.');
}

export const byHand: ByHand<Vocabulary, Wish> = (board, { effect, target }, hand) =>
  whyNotByHand(board, hand.from && hand.seat, { effect, target }) ?? {
    kind: 'effects',
    at: 'next',
    ...hand,
    self: null,
    target: target ?? null,
    aim: null,
    effects: [effect],
  };

export function wishInWords(board: Board, { effect, target }: Wish): string {
  const aimed = 'on' in effect && effect.on === 'target' ? locate(board, target)?.laid : undefined;
  return effectInWords(effect, { target: aimed ? nameOf(board, aimed) : '', self: '' });
}

export const manual = manualText<Vocabulary>(byHand);
