import { locate, nameOf } from '../cards/board';
import type { CopyId } from '../cards/copy';
import { type ByHand, manualText, UNSEEN } from '../cards/manual';
import type { Seat } from '../engine/game';
import { type Refusal, refuse } from '../engine/refusal';
import { type Board, isField, isKnownTo } from './board';
import type { HandEffect } from './commands';
import type { Vocabulary } from './play';
import { whyNoResource } from './playing/price';
import { actInWords } from './text/links';

export interface Wish {
  effect: HandEffect;
  target?: CopyId | undefined;
  self?: CopyId | undefined;
}

/** A null seat sees only what is face up. */
export function whyNotByHand(board: Board, seer: Seat | null, { effect, target, self }: Wish): Refusal | undefined {
  const [aimed, own] = [locate(board, target), locate(board, self)];
  const on = 'on' in effect ? effect.on : null;
  if ((on === 'target' || target !== undefined) && !(aimed && isKnownTo(seer, aimed.zone, aimed.laid))) return UNSEEN;
  const needsSelf = self !== undefined || effect.do === 'set' || on === 'self' || on === 'host';
  return needsSelf && !(own && isField(own.zone)) ? refuse('Pick a card on the Field for it as well.') : undefined;
}

function whyNotPaid(board: Board, seat: Seat, { effect }: Wish): Refusal | undefined {
  const why = effect.do === 'pay' && whyNoResource(board, seat, effect.count);
  return why ? refuse(why) : undefined;
}

export const byHand: ByHand<Vocabulary, Wish> = (board, wish, { seat, from }) =>
  whyNotByHand(board, from && seat, wish) ??
  whyNotPaid(board, seat, wish) ?? {
    kind: 'effects',
    at: 'next',
    link: {
      kind: 'text',
      seat,
      from,
      label: from ? nameOf(board, from) : 'An agreed change',
      self: wish.self ?? null,
      targets: wish.target === undefined ? [] : [wish.target],
      effects: [wish.effect],
    },
  };

export function wishInWords(board: Board, { effect, target, self }: Wish): string {
  const named = (id: CopyId | undefined) => {
    const found = locate(board, id);
    return found ? nameOf(board, found.laid) : '';
  };
  return actInWords(effect, { target: named(target), self: named(self) });
}

export const manual = manualText<Vocabulary>(byHand);
