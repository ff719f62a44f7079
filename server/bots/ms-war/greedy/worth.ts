import { cardsIn, faceOf } from '#shared/cards/board';
import { sum } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import type { Ability, Card } from '#shared/formats/ms-war-card';
import { type Board, type Laid, pilotOf, suitsOf } from '#shared/ms-war/board';
import { fitting, holds } from '#shared/ms-war/filters';

export const CARD_IN_HAND = 1.4;

/** One large M.S. beats two small ones in turn, so worth grows faster than Clash Points. */
const clashWorth = (clash: number): number => 0.8 + clash + 0.08 * clash ** 2;

function abilityWorth(ability: Ability): number {
  if (ability.when === 'played' || ability.when === 'destroyed') return 0;
  return ability.when === 'always' && !ability.if ? 1.3 * (ability.clash ?? 0) + (ability.keyword ? 0.6 : 0) : 0.7;
}

/** What an M.S. or a Pilot is worth in play. Text that is carried out by hand counts for nothing. */
export function bodyWorth({ type, clash = 0, keywords, abilities }: Card): number {
  const text = sum(abilities.map(abilityWorth));
  if (type === 'ms') return clashWorth(clash) + text + (keywords.includes('preemptive-strike') ? 0.6 : 0);
  return text > 0 ? text + 1.5 : 0;
}

/** For its owner. A bonus for a role helps whoever has the M.S. to fill it. */
export function battlefieldWorth(board: Board, seat: Seat, { abilities }: Card): number {
  return sum(
    abilities.map((ability) => {
      if (ability.when === 'activated') return 0.8;
      if (ability.when !== 'always' || ability.on === 'self') return 0;
      const { role, ...filter } = ability.on;
      const reached = fitting(board, seat, { ...filter, type: 'ms', ...(role === 'defending' && { role: 'docked' }) });
      const balance = sum(reached.map((laid) => (laid.seat === seat ? 1 : -1)));
      return balance * (ability.clash ?? 0.5) * (role ? 0.7 : 1.2);
    }),
  );
}

/** What its owner loses if a card leaves play, with the Pilot of an M.S. */
export function worthInPlay(board: Board, laid: Laid): number {
  const card = faceOf(board, laid);
  if (card.type === 'battlefield') return battlefieldWorth(board, laid.seat, card);
  const pilot = pilotOf(board, laid);
  return bodyWorth(card) + (pilot ? bodyWorth(faceOf(board, pilot)) : 0);
}

/** How much a seat wants a card in its hand, as against in its Factory or its Dry Dock. */
export function worthInHand(board: Board, seat: Seat, card: Card): number {
  const { type, cost, clash = 0, model, abilities, requires } = card;
  if (type !== 'ms' && abilities.length === 0) return 0;
  const suits = suitsOf(board, seat).map((laid) => faceOf(board, laid));
  const covered = suits.filter((suit) => model && suit.model === model && suit.cost < cost);
  const price = cost - Math.max(0, ...covered.map((suit) => suit.cost));
  const wait = Math.max(0, price - cardsIn(board, seat, 'factory').length - 2);
  const needsRebels = abilities.some((ability) => 'target' in ability && ability.target?.in === 'rebels');
  const isIdle = !holds(board, seat, requires) || (needsRebels && cardsIn(board, seat, 'rebels').length === 0);
  const use = type === 'ms' ? 2.2 + 0.25 * clash : 1.8 + 0.1 * cost;
  return Math.max(0.1, use - 0.55 * wait - (isIdle ? 0.9 : 0));
}

/** The Materials that it would take to play every M.S. and Pilot among some cards. */
export const backlogOf = (cards: Card[]): number =>
  sum(cards.map((card) => (card.type === 'ms' || (card.type === 'pilot' && bodyWorth(card) > 0) ? card.cost : 0)));

export const handOf = (board: Board, seat: Seat): Card[] =>
  cardsIn(board, seat, 'hand').map((laid) => faceOf(board, laid));
