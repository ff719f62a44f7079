import type { Copy } from '#shared/cards/copy';
import { type Framing, handPoses } from './framing';
import { HEADING } from './mats';
import { row } from './rows';
import { type Area, CARD, type Placed, type Pose } from './spread';

export type Lying<Laid = Copy> = Pick<Placed, 'pose' | 'buried' | 'tucked' | 'dim'> & { laid: Laid };

export const PADDING = 0.08;
export const QUARTER_TURN = Math.PI / 2;

/** How far an attached card shows beside its own, and each covered card on the other side. */
const PEEKS = { attached: 0.34, covered: 0.09 };

const middleOf = ({ top, depth }: Area) => top + HEADING + (depth - HEADING - PADDING) / 2;

/** Low in its zone, so that a tall pile does not hide the name. */
export const slotIn = (area: Area): Pose => ({
  x: area.left + area.width / 2,
  z: middleOf(area) + 0.07,
  size: Math.min(0.9, area.width - 2 * PADDING),
  turn: 0,
});

export const inPile = <Laid>(cards: Laid[], area: Area): Lying<Laid>[] =>
  cards.map((laid, place) => ({
    laid,
    pose: { ...slotIn(area), y: place * CARD.thickness },
    buried: place < cards.length - 1,
  }));

export function inHand<Laid>(cards: Laid[], framing: Framing, isNear: boolean): Lying<Laid>[] {
  const poses = handPoses(cards.length, framing, isNear ? 'near' : 'far');
  return poses.flatMap((pose, place) => (cards[place] ? [{ laid: cards[place], pose }] : []));
}

/** A card, with those that lie under it. */
export interface Stack<Laid> {
  top: Laid;
  covered: Laid[];
  attached: Laid[];
}

export interface Ranking<Laid> {
  /** How many quarter turns a card has made. */
  quartersOf(laid: Laid): number;
  size?: number;
  align?: 'left' | 'centre';
}

/** In a crowd each stack lies over the next, so that the figures on its right still show. */
export function inRank<Laid>(stacks: Stack<Laid>[], area: Area, ranking: Ranking<Laid>): Lying<Laid>[] {
  const { quartersOf, size = 1, align = 'centre' } = ranking;
  const widthOf = (laid: Laid) => (quartersOf(laid) % 2 ? CARD.height : 1);
  const { scale, lefts } = row(
    stacks.map(
      ({ top, covered, attached }) =>
        (covered.length * PEEKS.covered + widthOf(top) + attached.length * PEEKS.attached) * size,
    ),
    area.left + PADDING,
    area.width - 2 * PADDING,
    align,
  );
  const laidOut = stacks.map(({ top, covered, attached }, place) => {
    const at = (laid: Laid, aside: number, up: number): Lying<Laid> => ({
      laid,
      tucked: laid !== top,
      pose: {
        x: (lefts[place] ?? 0) + (covered.length * PEEKS.covered + widthOf(top) / 2 + aside) * scale * size,
        z: middleOf(area) - up * scale * size,
        size: scale * size,
        turn: quartersOf(laid) * QUARTER_TURN,
      },
    });
    const edge = (laid: Laid) => (widthOf(top) - widthOf(laid)) / 2;
    return [
      ...covered.map((laid, depth) => ({
        ...at(laid, (depth - covered.length) * PEEKS.covered - edge(laid), 0),
        dim: true,
      })),
      ...attached.map((laid, depth) => at(laid, (depth + 1) * PEEKS.attached + edge(laid), 0.17)).toReversed(),
      at(top, 0, 0),
    ];
  });
  return laidOut.toReversed().flat();
}

const CHAIN = { size: 1.15, step: 0.5, longest: 1.5 };

/** Cards that wait to resolve hover between the two mats, the last to be played on top. */
export function inChain<Laid>(cards: Laid[], { left, width }: Area): { lying: Lying<Laid>[]; width: number } {
  const step = Math.min(CHAIN.step, CHAIN.longest / Math.max(1, cards.length - 1));
  const taken = cards.length > 0 ? CHAIN.size + step * (cards.length - 1) + PADDING : 0;
  const lying = cards.map((laid, place) => ({
    laid,
    pose: {
      x: left + width - taken + CHAIN.size / 2 + step * place,
      y: 0.2,
      z: step * 0.3 * (place - (cards.length - 1) / 2),
      size: CHAIN.size,
      turn: 0,
    },
  }));
  return { lying, width: taken };
}
