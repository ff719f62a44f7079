import { faceOf } from '../cards/board';
import { bare } from '../cards/copy';
import { mayTrigger, tell } from '../cards/play';
import type { Trigger } from '../formats/ms-war-card';
import { type Board, isRebel, type Laid, pilotOf } from './board';
import { holds } from './filters';
import type { Play } from './play';
import { selfOf, whyDormant } from './strength';

/** Playing a card, and Battle Scars, count in any phase. */
const isAwake = (board: Board, laid: Laid, when: Trigger): boolean =>
  when === 'played' || (when === 'destroyed' && faceOf(board, laid).type === 'battlefield') || !whyDormant(board, laid);

/** A card's own abilities for a moment. They happen at once, with no chain. A rebel has none (mswar.r-rebel-battle). */
export function trigger(play: Play, laid: Laid, when: Trigger, seat = laid.seat): void {
  const board = play.state;
  if (board.result || isRebel(board, laid) || !isAwake(board, laid, when)) return;
  const { name, abilities } = faceOf(board, laid);
  for (const ability of abilities) {
    if (ability.when !== when || !holds(board, seat, ability.if)) continue;
    if (!mayTrigger(play, seat, laid)) return;
    tell(play, 'resolved', seat, `${name} takes effect.`, [laid]);
    const source = { seat, from: bare(laid), self: selfOf(laid), target: null };
    play.call({ kind: 'effects', at: 'aim', ...source, aim: ability.target ?? null, effects: [...ability.effects] });
  }
}

export function triggerWithPilot(play: Play, suit: Laid, when: Trigger): void {
  for (const laid of [suit, pilotOf(play.state, suit)]) if (laid) trigger(play, laid, when);
}
