import type { CopyId } from '#shared/cards/copy';
import type { Laid } from '#shared/ms-war/board';
import { HEADING } from '../mats';
import { row } from '../rows';
import { type Area, CARD } from '../spread';
import { inRank, type Lying, PADDING, QUARTER_TURN } from '../zones';

const SMALL = 0.54;

const widthOf = ({ expended }: Laid) => (expended ? CARD.height : 1);

/** Each M.S. lies over its Upgrade stack and its Pilot. */
export function inSuitRank(cards: Laid[], area: Area, size = 1): Lying<Laid>[] {
  const stacks = cards
    .filter(({ flies, under }) => !cards.some(({ id }) => id === (flies ?? under)))
    .map((top) => ({
      top,
      covered: cards.filter(({ under }) => under === top.id),
      attached: cards.filter(({ flies }) => flies === top.id),
    }));
  return inRank(stacks, area, { size, quartersOf: ({ expended }) => (expended ? 1 : 0) });
}

/** The one that is attacking rises over the rest. */
export function inRebelRank(cards: Laid[], area: Area, attacker: CopyId | undefined): Lying<Laid>[] {
  const rank = inSuitRank(cards, area, SMALL);
  const risen = rank.filter(({ laid }) => laid.id === attacker);
  return [
    ...rank.filter((each) => !risen.includes(each)),
    ...risen.map(({ laid, pose }) => ({ laid, pose: { ...pose, y: 0.2, size: 0.9 } })),
  ];
}

/** Ready Materials stand in one row, and expended ones lie sideways in another. */
export function inFactory(cards: Laid[], area: Area): Lying<Laid>[] {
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
        turn: expended ? QUARTER_TURN : 0,
      },
    }));
  };
  return [
    ...shelf(true, area.top + area.depth - PADDING - SMALL / 2),
    ...shelf(false, area.top + HEADING + 0.04 + (SMALL * CARD.height) / 2),
  ];
}
