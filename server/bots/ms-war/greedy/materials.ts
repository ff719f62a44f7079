import { cardsIn, faceOf, sideOf } from '#shared/cards/board';
import type { Copy } from '#shared/cards/copy';
import { bestBy, rankedBy } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import type { Card } from '#shared/formats/ms-war-card';
import type { Board } from '#shared/ms-war/board';
import { backlogOf, handOf, worthInHand } from './worth';

const [FEWEST_WANTED, MOST_WANTED] = [4, 10];

/** Below this, a card in the Supply Base is worth more than another Material. */
const SUPPLY_KEPT = 10;

/** Enough for the dearest card of its deck that it would play. */
function materialsWanted(board: Board, seat: Seat): number {
  const useful = Object.values(sideOf(board, seat).cards).filter(
    ({ type, abilities }) => type === 'ms' || abilities.length > 0,
  );
  return Math.min(MOST_WANTED, Math.max(FEWEST_WANTED, ...useful.map(({ cost }) => cost)));
}

export const bestFirst = <C extends Copy>(board: Board, seat: Seat, copies: C[]): C[] =>
  rankedBy(copies, (copy) => worthInHand(board, seat, faceOf(board, copy)));

/** An opening hand keeps its cheap M.S., and one dear one. */
export function mulliganOf(board: Board, seat: Seat, hand: Copy[]): Copy[] {
  const suits = hand.filter((copy) => faceOf(board, copy).type === 'ms');
  const isCheap = (copy: Copy) => faceOf(board, copy).cost <= 4;
  const kept = [...suits.filter(isCheap), ...suits.filter((copy) => !isCheap(copy)).slice(0, 1)];
  const spare = bestFirst(board, seat, hand).filter((copy) => !suits.includes(copy));
  const others = kept.length < 3 ? [] : spare.filter((copy) => faceOf(board, copy).abilities.length > 0).slice(0, 2);
  return hand.filter((copy) => !kept.includes(copy) && !others.includes(copy));
}

export function wantsMaterialFromSupply(board: Board, seat: Seat): boolean {
  const [materials, supply] = [cardsIn(board, seat, 'factory').length, cardsIn(board, seat, 'supply').length];
  const hand = handOf(board, seat);
  if (supply <= SUPPLY_KEPT)
    return supply > 4 && hand.some(({ type, cost }) => type === 'ms' && cost === materials + 1);
  // A face-down Material can be swapped for a useless card, which is as good as a draw.
  const hasDud = hand.some((card) => worthInHand(board, seat, card) < 1);
  return materials < materialsWanted(board, seat) || hasDud || backlogOf(hand) > materials;
}

/** Whether a hand has so much to play that one more Material is worth a card of it. */
const isStarved = (board: Board, seat: Seat, materials: number, hand: Card[]): boolean =>
  materials < materialsWanted(board, seat) && backlogOf(hand) > 2 * materials + 1;

/** The worst card of the hand, if it is wanted as a Material or can be swapped for a better one. */
export function materialFromHand(board: Board, seat: Seat): Copy[] {
  const ranked = bestFirst(board, seat, cardsIn(board, seat, 'hand'));
  const [worst, factory] = [ranked.pop(), cardsIn(board, seat, 'factory')];
  if (!worst) return [];
  const worth = (copy: Copy) => worthInHand(board, seat, faceOf(board, copy));
  const hasBetter = factory.some((laid) => laid.faceDown && worth(laid) > worth(worst) + 0.2);
  const rest = ranked.map((laid) => faceOf(board, laid));
  return hasBetter || worth(worst) === 0 || isStarved(board, seat, factory.length, rest) ? [worst] : [];
}

export function materialToTake(board: Board, seat: Seat, among: Copy[]): Copy[] {
  const worth = (copy: Copy) => worthInHand(board, seat, faceOf(board, copy));
  const best = bestBy(among, worth);
  const before = cardsIn(board, seat, 'factory').length - 1;
  return best && worth(best) > 0 && !isStarved(board, seat, before, handOf(board, seat)) ? [best] : [];
}
