import { cardsIn, faceOf, SEATS } from '../../cards/board';
import { backstageOf, decksIn, positionIn, unplayable } from '../../cards/review/resume';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Card } from '../../formats/ms-war-card';
import { type Board, type Laid, WINNING_EXPERIENCE, type Zone, ZONES } from '../board';
import { agreeDuel, type DuelTerms, type StockCards } from '../deck';
import type { DuelState } from '../play';
import { freshDuel } from '../setup';
import { duelChecks } from './checks';
import { DUEL_STARTS } from './starts';

/** The types of card that can lie in a zone between actions. Any can in the others. */
const HOLDS: Partial<Record<Zone, Card['type'][]>> = {
  dock: ['ms', 'pilot'],
  front: ['ms', 'pilot'],
  battlefield: ['battlefield'],
  rebels: ['ms'],
};

function fits(board: Board, zone: Zone, laid: Laid): boolean {
  const { type } = faceOf(board, laid);
  const isWith = (id: number | undefined, as: Card['type']) =>
    id === undefined ||
    (HOLDS[zone]?.includes('pilot') === true &&
      type === as &&
      cardsIn(board, laid.seat, zone).some((suit) => suit.id === id && faceOf(board, suit).type === 'ms'));
  return (
    (HOLDS[zone]?.includes(type) ?? true) &&
    (!laid.faceDown || zone === 'factory') &&
    isWith(laid.flies, 'pilot') &&
    isWith(laid.under, 'ms')
  );
}

function whyImpossible(board: Board): Refusal | undefined {
  if (board.sides.some(({ experience, zones }) => experience >= WINNING_EXPERIENCE || zones.supply.length === 0))
    return refuse('That position has already been won.');
  const [stray] = SEATS.flatMap((seat) =>
    ZONES.flatMap((zone) => cardsIn(board, seat, zone).filter((laid) => !fits(board, zone, laid))),
  );
  return stray && unplayable(`${faceOf(board, stray).name} cannot lie where it does.`);
}

export function duelBehind(position: unknown, stock: StockCards): { terms: DuelTerms; state: DuelState } | Refusal {
  const view = positionIn(position, duelChecks, DUEL_STARTS);
  if (isRefusal(view)) return view;
  const terms = agreeDuel(decksIn(view), stock);
  if (isRefusal(terms)) return terms;
  const [fresh, { turn, seat, phase, attacked }] = [freshDuel(terms), view];
  const state: DuelState = {
    ...{ ...fresh, turn, seat, phase, attacked },
    ...backstageOf(view, fresh, duelChecks),
    stack: [{ kind: 'turn', at: phase === 'attack' ? 'attack' : 'strategy' }],
  };
  return whyImpossible(state) ?? { terms, state };
}
