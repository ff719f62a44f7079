import type { CopyId } from '#shared/cards/copy';
import type { Laid } from '#shared/ms-war/board';
import { row } from '../rows';
import { type Area, CARD, type Placed, type Pose } from '../spread';
import { HEADING } from './playmats';

export type Lying = Pick<Placed, 'pose' | 'buried' | 'tucked' | 'dim'> & { laid: Laid };

const PADDING = 0.08;
const SIDEWAYS = Math.PI / 2;
/** How far a Pilot shows beside its M.S., and each card of an Upgrade stack on the other side. */
const PEEKS = { pilot: 0.34, buried: 0.09 };
const SMALL = 0.54;

const middleOf = ({ top, depth }: Area) => top + HEADING + (depth - HEADING - PADDING) / 2;

/** Low in its zone, so that a tall pile does not hide the name. */
export const slotIn = (area: Area): Pose => ({
  x: area.left + area.width / 2,
  z: middleOf(area) + 0.07,
  size: 0.9,
  turn: 0,
});

export const inPile = (cards: Laid[], area: Area): Lying[] =>
  cards.map((laid, place) => ({
    laid,
    pose: { ...slotIn(area), y: place * CARD.thickness },
    buried: place < cards.length - 1,
  }));

const widthOf = ({ expended }: Laid) => (expended ? CARD.height : 1);

/** Each M.S. lies over its Upgrade stack and its Pilot, and in a crowd over the next, whose Clash Points then show. */
export function inRank(cards: Laid[], area: Area, size = 1): Lying[] {
  const holderOf = ({ flies, under }: Laid) => cards.find(({ id }) => id === (flies ?? under));
  const groups = cards
    .filter((laid) => !holderOf(laid))
    .map((top) => {
      const buried = cards.filter(({ under }) => under === top.id);
      const pilots = cards.filter(({ flies }) => flies === top.id);
      const before = buried.length * PEEKS.buried;
      return { top, buried, pilots, before, width: before + widthOf(top) + pilots.length * PEEKS.pilot };
    });
  const { scale, lefts } = row(
    groups.map(({ width }) => width * size),
    area.left + PADDING,
    area.width - 2 * PADDING,
    'centre',
  );
  const stacks = groups.map(({ top, buried, pilots, before }, place) => {
    const at = (laid: Laid, aside: number, up: number): Lying => ({
      laid,
      tucked: laid !== top,
      pose: {
        x: (lefts[place] ?? 0) + (before + widthOf(top) / 2 + aside) * scale * size,
        z: middleOf(area) - up * scale * size,
        size: scale * size,
        turn: laid.expended ? SIDEWAYS : 0,
      },
    });
    const edge = (laid: Laid) => (widthOf(top) - widthOf(laid)) / 2;
    return [
      ...buried.map((laid, depth) => ({
        ...at(laid, (depth - buried.length) * PEEKS.buried - edge(laid), 0),
        dim: true,
      })),
      ...pilots.map((laid) => at(laid, PEEKS.pilot + edge(laid), 0.17)),
      at(top, 0, 0),
    ];
  });
  return stacks.toReversed().flat();
}

/** The one that is attacking rises over the rest. */
export function inRebelRank(cards: Laid[], area: Area, attacker: CopyId | undefined): Lying[] {
  const rank = inRank(cards, area, SMALL);
  const risen = rank.filter(({ laid }) => laid.id === attacker);
  return [
    ...rank.filter((each) => !risen.includes(each)),
    ...risen.map(({ laid, pose }) => ({ laid, pose: { ...pose, y: 0.2, size: 0.9 } })),
  ];
}

/** Ready Materials stand in one row, and expended ones lie sideways in another. */
export function inFactory(cards: Laid[], area: Area): Lying[] {
  const shelf = (expended: boolean, z: number) => {
    const materials = cards.filter((laid) => Boolean(laid.expended) === expended);
    const widths = materials.map((laid) => widthOf(laid) * SMALL);
    const { scale, lefts } = row(widths, area.left + PADDING, area.width - 2 * PADDING, 'left');
    return materials.map((laid, place) => ({
      laid,
      dim: expended,
      pose: {
        x: (lefts[place] ?? 0) + (widthOf(laid) * SMALL * scale) / 2,
        z,
        size: SMALL * scale,
        turn: expended ? SIDEWAYS : 0,
      },
    }));
  };
  return [
    ...shelf(true, area.top + area.depth - PADDING - SMALL / 2),
    ...shelf(false, area.top + HEADING + 0.04 + (SMALL * CARD.height) / 2),
  ];
}

const CHAIN = { size: 1.15, step: 0.5, longest: 1.5 };

/** The Events of the chain hover between the two mats, the last to be played on top. */
export function inChain(cards: Laid[], { left, width }: Area): { lying: Lying[]; width: number } {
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
