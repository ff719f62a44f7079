import { cardsIn, faceOf } from '#shared/cards/board';
import type { Seat } from '#shared/engine/game';
import type { Card } from '#shared/formats/gundam-war/card';
import { BATTLE_STEPS } from '#shared/formats/gundam-war/terms';
import { type Stop, STOPS } from '#shared/gundam-war/stops';
import type { WarView } from '#shared/gundam-war/view';

/** The stops at which a Command can be played. None, if it needs no stop. */
function stopsFor({ type, timing }: Card): Stop[] {
  if (type !== 'command' || !timing || timing.phase === 'any') return [];
  const { turn, phase } = timing;
  if (phase === 'disposition' && turn !== 'enemy') return [];
  const phases = phase === 'battle' ? BATTLE_STEPS : [phase];
  const other = turn && (turn === 'own' ? 'their' : 'own');
  return STOPS.filter((stop) => !stop.startsWith(`${other}-`) && phases.some((each) => stop.endsWith(`-${each}`)));
}

/** A Command that this player holds and would never be asked about, with the stops that it needs. */
export function missedStop(view: WarView, seat: Seat, chosen: string[]): { name: string; stops: Stop[] } | undefined {
  return [...cardsIn(view, seat, 'hand'), ...cardsIn(view, seat, 'hangar')]
    .filter(({ card }) => card !== null)
    .map((laid) => faceOf(view, laid))
    .map((card) => ({ name: card.name, stops: stopsFor(card) }))
    .find(({ stops }) => stops.length > 0 && !stops.some((stop) => chosen.includes(stop)));
}
