import { cardsIn, locate, SEATS, sideOf } from '#shared/cards/board';
import type { CopyId } from '#shared/cards/copy';
import { unique } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import { readyMaterials } from '#shared/ms-war/board';
import type { DuelView } from '#shared/ms-war/view';
import { type Arrow, CARD, type Placed, type Playmats, type Tag } from '../spread';
import { areaOf } from './playmats';
import { slotIn } from './zones';

function countTags(view: DuelView, seat: Seat, cards: Placed[], playmats: Playmats): Tag[] {
  const count = (zone: string, at: Tag['at'], text: string): Tag => ({
    key: `${zone} ${seat}`,
    at,
    text,
    tone: 'count',
  });
  const piles = (['supply', 'dry-dock', 'defunct'] as const).flatMap((zone) => {
    const [{ length }, { x, z }] = [cardsIn(view, seat, zone), slotIn(areaOf(playmats, seat, zone))];
    return length > 0 || zone === 'supply' ? [count(zone, { x, z: z + CARD.height * 0.45 }, `${length}`)] : [];
  });
  const { left, top, width } = areaOf(playmats, seat, 'factory');
  const ready = `${readyMaterials(view, seat).length} of ${cardsIn(view, seat, 'factory').length} ready`;
  const hand = cards.filter((card) => card.seat === seat && card.zone === 'hand');
  const last = hand.at(-1);
  const beside = last &&
    !last.face && {
      held: true as const,
      x: last.pose.x + last.pose.size + 26,
      z: last.pose.z + Math.sign(last.pose.size - last.pose.z) * last.pose.size * 0.36,
    };
  return [
    ...piles,
    count('factory', { x: left + width - 0.72, z: top + 0.1 }, ready),
    ...(beside ? [count('hand', beside, `${hand.length} in hand`)] : []),
  ];
}

const clashTags = (view: DuelView): Tag[] =>
  view.standings.flatMap(({ id, clash }) => {
    const laid = locate(view, id)?.laid;
    const printed = laid?.card ? sideOf(view, laid.seat).cards[laid.card]?.clash : undefined;
    if (printed === undefined || printed === clash || laid?.under !== undefined) return [];
    // Over the printed figure.
    const at = { card: id, ...(laid?.expended ? { right: -0.14, down: 0.3 } : { right: 0.3, down: 0.14 }) };
    const [sign, tone] = clash > printed ? (['▲', 'raised'] as const) : (['▼', 'lowered'] as const);
    return [{ key: `clash ${id}`, at, text: `${sign}${clash}`, tone }];
  });

function orderTags({ chain, fight }: DuelView): Tag[] {
  const placesOf = (card: CopyId) => chain.flatMap(({ from }, place) => (from.id === card ? place + 1 : []));
  const defenders = fight && fight.defenders.length > 1 ? fight.defenders : [];
  return [
    ...unique(chain.map(({ from }) => from.id)).map((card): Tag => ({
      key: `link ${card}`,
      at: { card, right: 0.05, down: -0.56 },
      text: chain.length > 1 ? placesOf(card).join(', ') : 'Chain',
      tone: 'link',
    })),
    ...defenders.map((card, place): Tag => ({
      key: `defender ${card}`,
      at: { card, down: -0.2 },
      text: `${place + 1}`,
      tone: 'order',
    })),
  ];
}

export const tagsFor = (view: DuelView, cards: Placed[], playmats: Playmats): Tag[] => [
  ...SEATS.flatMap((seat) => countTags(view, seat, cards, playmats)),
  ...clashTags(view),
  ...orderTags(view),
];

function fightArrows({ fight }: DuelView, cards: Placed[], playmats: Playmats): Arrow[] {
  const isFighting = (id: CopyId) => cards.some((card) => card.id === id && ['front', 'rebels'].includes(card.zone));
  if (!fight || !isFighting(fight.attacker)) return [];
  const attacker = { card: fight.attacker };
  if (fight.defenders.length === 0)
    return [{ from: attacker, to: slotIn(areaOf(playmats, fight.against, 'supply')), kind: 'attack' }];
  return fight.defenders.filter(isFighting).map((card) => ({ from: { card }, to: attacker, kind: 'block' }));
}

export const arrowsFor = (view: DuelView, cards: Placed[], playmats: Playmats): Arrow[] => [
  ...fightArrows(view, cards, playmats),
  ...view.chain.flatMap(({ from, target }): Arrow[] =>
    target === null ? [] : [{ from: { card: from.id }, to: { card: target }, kind: 'target' }],
  ),
];
