import { cardsIn, faceOf, opponentOf, SEATS, sideOf } from '../cards/board';
import type { Seat } from '../engine/game';
import type { Card, Condition, Filter, Keyword } from '../formats/ms-war-card';
import { allInPlay, type Board, isRebel, type Laid, type Zone } from './board';

/** mswar.rebel-own-window: while it attacks, a rebel is in play for its owner, as an enemy. */
function attackingRebels(board: Board, seat: Seat): Laid[] {
  return board.fight?.against === seat
    ? cardsIn(board, seat, 'rebels').filter(({ id }) => id === board.fight?.attacker)
    : [];
}

function poolFor(board: Board, seat: Seat, place: Filter['in']): Laid[] {
  switch (place) {
    case undefined:
      return [...allInPlay(board), ...attackingRebels(board, seat)];
    case 'chain':
      return SEATS.flatMap((each) => cardsIn(board, each, 'front')).filter(({ id }) =>
        board.chain.some(({ from }) => from.id === id && faceOf(board, from).type === 'event'),
      );
    case 'rebels':
      return [
        ...(board.fight?.byRebel && board.fight.against === seat ? cardsIn(board, seat, place) : []),
        ...cardsIn(board, opponentOf(seat), place),
      ];
    default:
      return SEATS.flatMap((each) => cardsIn(board, each, place)).filter(({ faceDown }) => !faceDown);
  }
}

function hasRole(board: Board, laid: Laid, role: NonNullable<Filter['role']>): boolean {
  const isIn = (zone: Zone) => cardsIn(board, laid.seat, zone).includes(laid);
  if (role === 'docked') return isIn('dock');
  // mswar.r-combatant-gone
  if (!isIn('front') && !isIn('rebels')) return false;
  const id = laid.flies ?? laid.id;
  const [attacks, defends] = [board.fight?.attacker === id, board.fight?.defenders.includes(id) ?? false];
  return role === 'battling' ? attacks || defends : role === 'attacking' ? attacks : defends;
}

/** The keywords that a card has before any continuous ability is counted. Filters read these, so none can loop. */
export function ownKeywords(board: Board, laid: Laid): Keyword[] {
  const { keywords } = faceOf(board, laid);
  return laid.changes ? [...keywords, ...laid.changes.flatMap(({ keyword }) => keyword ?? [])] : keywords;
}

export const faceFits = (card: Card, { type, keyword, corps, costAtMost }: Filter, keywords = card.keywords): boolean =>
  (!type || card.type === type) &&
  (!keyword || keywords.includes(keyword)) &&
  (!corps || card.corps.toLowerCase() === corps.toLowerCase()) &&
  card.cost <= (costAtMost ?? Infinity);

function fits(board: Board, seat: Seat, filter: Filter, laid: Laid): boolean {
  const isOwn = laid.seat === seat && (filter.in === 'rebels' || !isRebel(board, laid));
  return (
    (!filter.side || isOwn === (filter.side === 'own')) &&
    (!filter.role || hasRole(board, laid, filter.role)) &&
    faceFits(faceOf(board, laid), filter, ownKeywords(board, laid))
  );
}

/** The cards that a filter means, when this seat reads it. */
export const fitting = (board: Board, seat: Seat, filter: Filter): Laid[] =>
  poolFor(board, seat, filter.in).filter((laid) => fits(board, seat, filter, laid));

export const isAmong = (board: Board, seat: Seat, filter: Filter, laid: Laid): boolean =>
  fits(board, seat, filter, laid) && poolFor(board, seat, filter.in).includes(laid);

/** A player may always count their own rebels, though they can seldom reach them. */
const countOf = (board: Board, seat: Seat, filter: Filter): number =>
  (filter.in === 'rebels' ? board.sides.flatMap(({ zones }) => zones.rebels) : poolFor(board, seat, filter.in)).filter(
    (laid) => fits(board, seat, filter, laid),
  ).length;

export function holds(board: Board, seat: Seat, condition: Condition | undefined): boolean {
  if (!condition) return true;
  if ('cards' in condition) return countOf(board, seat, condition.cards) >= condition.atLeast;
  const seatOf = (player: 'you' | 'opponent') => (player === 'you' ? seat : opponentOf(seat));
  return 'experience' in condition
    ? sideOf(board, seatOf(condition.experience)).experience >= condition.atLeast
    : cardsIn(board, seatOf(condition.supply), 'supply').length <= condition.atMost;
}
