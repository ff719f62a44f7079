import { cardsIn, locate, SEATS, sideOf } from '#shared/cards/board';
import type { CopyId } from '#shared/cards/copy';
import type { Seat } from '#shared/engine/game';
import { readyMaterials } from '#shared/ms-war/board';
import type { DuelView } from '#shared/ms-war/view';
import { linkTags } from '../counts';
import { areaOf } from '../mats';
import type { Arrow, Placed, Playmats, Tag } from '../spread';
import { slotIn } from '../zones';

function factoryTag(view: DuelView, seat: Seat, playmats: Playmats): Tag {
  const { left, top, width } = areaOf(playmats, seat, 'factory');
  const text = `${readyMaterials(view, seat).length} of ${cardsIn(view, seat, 'factory').length} ready`;
  return { key: `factory ${seat}`, at: { x: left + width - 0.72, z: top + 0.1 }, text, tone: 'count' };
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

const defenderTags = ({ fight }: DuelView): Tag[] =>
  (fight && fight.defenders.length > 1 ? fight.defenders : []).map((card, place) => ({
    key: `defender ${card}`,
    at: { card, down: -0.2 },
    text: `${place + 1}`,
    tone: 'order',
  }));

export const tagsFor = (view: DuelView, playmats: Playmats): Tag[] => [
  ...SEATS.map((seat) => factoryTag(view, seat, playmats)),
  ...clashTags(view),
  ...linkTags(
    view.chain.map(({ from }) => from.id),
    'Chain',
  ),
  ...defenderTags(view),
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
