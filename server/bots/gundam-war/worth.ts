import { cardsIn, faceOf, opponentOf, sideOf } from '#shared/cards/board';
import { sum } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import type { Card } from '#shared/formats/gundam-war/card';
import { COLOURS, TALLIES } from '#shared/formats/gundam-war/terms';
import type { Board } from '#shared/gundam-war/board';
import { powerOf, totalOf } from '#shared/gundam-war/power';
import { TALLY_RULES } from '#shared/gundam-war/specials/all';
import { groupOf, isA, type Standing, type Survey, valueOf } from '#shared/gundam-war/standing';

export const WON = 1000;

/** With this much Nation Power, nearly every card can be played. */
export const ENOUGH_POWER = 5;

/** Each card of a Nation counts for more as it runs low. With one left, the next draw loses. */
export function nationWorth(cards: number): number {
  if (cards <= 1) return cards === 1 ? -WON / 10 : -WON;
  return 0.45 * cards + 3.6 * Math.sqrt(cards);
}

/** By what is printed or lasts, so that a boost for one turn is worth only what it does in the battle. */
function cardWorth(card: Standing): number {
  if (isA('g', card)) return 0;
  const coins = (card.laid.changes ?? [])
    .filter(({ until }) => until === 'lasting')
    .flatMap(({ gain, times }) => (gain.stats ?? []).map((amount) => amount * times));
  const stats = sum([...(card.face.stats ?? []).map(valueOf), ...coins]);
  // A set card that weakens is worth as much as one that strengthens.
  return 2.6 + 0.6 * card.total + 0.3 * (isA('unit', card) ? stats : Math.abs(stats));
}

export const groupWorth = (survey: Survey, unit: Standing): number =>
  sum(groupOf(survey, unit).map((card) => cardWorth(card) * (card.holder === unit.holder ? 1 : -1)));

/** The first few of a colour, and the first six in all, are what lets cards be played. */
function powerWorth(survey: Survey, seat: Seat): number {
  const power = powerOf(survey, seat);
  const total = totalOf(power);
  return (
    4.6 * Math.min(total, 5) +
    2.4 * Math.max(0, Math.min(total, 7) - 5) +
    0.5 * sum(COLOURS.map((colour) => Math.min(power[colour], 2)))
  );
}

const heldWorth = ({ type }: Card): number => (type === 'command' ? 1.7 : type === 'g' ? 1.5 : 2.1);

function heldBy(board: Board, seat: Seat): number {
  const held = [...cardsIn(board, seat, 'hand'), ...cardsIn(board, seat, 'hangar')];
  return sum(
    held.map((laid, place) => (laid.card === null ? 2.1 : heldWorth(faceOf(board, laid))) * (place < 7 ? 1 : 0.3)),
  );
}

function talliesWorth(board: Board, seat: Seat): number {
  const { tallies } = sideOf(board, seat);
  return sum(
    TALLIES.map((tally) => {
      const [count, { fatalAt }] = [tallies[tally] ?? 0, TALLY_RULES[tally]];
      return fatalAt === undefined ? 0.2 * count : count >= fatalAt ? -WON : -count * (1.5 + count / 6);
    }),
  );
}

function sideWorth(survey: Survey, seat: Seat): number {
  const { board, field } = survey;
  const doomed = board.delayed.flatMap(({ link }) =>
    link.effects.some((act) => act.do === 'destroy') ? link.targets : [],
  );
  const own = field.filter(({ holder, root }) => holder === seat && !doomed.includes(root));
  const isReady = (card: Standing) =>
    isA('unit', card) && (card.zone === 'disposition' ? !card.laid.rolled : card.laid.spared && seat === board.seat);
  const cards = sum(own.map((card) => cardWorth(card) + (isReady(card) ? 0.6 : 0)));
  return (
    cards +
    powerWorth(survey, seat) +
    heldBy(board, seat) +
    talliesWorth(board, seat) +
    nationWorth(cardsIn(board, seat, 'nation').length)
  );
}

/** How far ahead a seat is, leaving out any battle that is still to come. */
export const leadOf = (survey: Survey, seat: Seat): number =>
  sideWorth(survey, seat) - sideWorth(survey, opponentOf(seat));
