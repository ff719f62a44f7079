import type { Trigger } from '../formats/ms-war-card';
import { bare, faceOf, isRebel, type Laid, pilotOf } from './board';
import { holds } from './filters';
import { type Play, tell } from './play';
import { selfOf, whyDormant } from './strength';

/** A card's own abilities for a moment. They happen at once, with no chain. A rebel has none (mswar.r-rebel-battle). */
export function trigger(play: Play, laid: Laid, when: Trigger, seat = laid.seat): void {
  const board = play.state;
  if (isRebel(board, laid) || (when !== 'played' && whyDormant(board, laid))) return;
  const { name, abilities } = faceOf(board, laid);
  for (const ability of abilities) {
    if (ability.when !== when || !holds(board, seat, ability.if)) continue;
    tell(play, 'resolved', seat, `${name} takes effect.`, [laid]);
    const source = { seat, from: bare(laid), self: selfOf(laid), target: null };
    play.call({ kind: 'effects', at: 'aim', ...source, aim: ability.target ?? null, effects: [...ability.effects] });
  }
}

export function triggerWithPilot(play: Play, suit: Laid, when: Trigger): void {
  for (const laid of [suit, pilotOf(play.state, suit)]) if (laid) trigger(play, laid, when);
}
