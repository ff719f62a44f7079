import { cardsIn, faceOf } from '#shared/cards/board';
import type { Seat } from '#shared/engine/game';
import type { Deed, Filter } from '#shared/formats/ms-war-card';
import { usableBy } from '#shared/ms-war/actions/linking';
import { type Board, type Laid, readyMaterials } from '#shared/ms-war/board';
import { faceFits, holds } from '#shared/ms-war/filters';
import { selfOf } from '#shared/ms-war/strength';

type Role = 'attacking' | 'defending';

/** An Event or an ability that swings a battle by some Clash Points. */
export interface Trick {
  card: number;
  cost: number;
  swing: number;
}

/** For this M.S. in this role: what it gains, or what its foe loses. */
function swingOf(board: Board, giver: Laid, { target, effects }: Deed, suit: Laid, role: Role): number {
  const reaches = ({ in: place, side, role: wanted }: Filter, whom: 'own' | 'enemy') =>
    !place && (side ?? whom) === whom && (!wanted || wanted === 'battling' || (wanted === role) === (whom === 'own'));
  const swings = effects.map((effect) => {
    if (effect.do !== 'clash') return 0;
    if (effect.on === 'self') return selfOf(giver) === suit.id ? effect.amount : 0;
    const filter = effect.on === 'target' ? (target ?? {}) : effect.on;
    if (effect.amount < 0) return reaches(filter, 'enemy') ? -effect.amount : 0;
    return reaches(filter, 'own') && faceFits(faceOf(board, suit), filter) ? effect.amount : 0;
  });
  return Math.max(...swings);
}

/** The tricks that a seat can pay for now, to help one of its M.S. */
export function tricksFor(board: Board, seat: Seat, suit: Laid, role: Role): Trick[] {
  const ready = readyMaterials(board, seat).length;
  const inHand = cardsIn(board, seat, 'hand').filter((laid) => faceOf(board, laid).type === 'event');
  return [...inHand, ...usableBy(board, seat).filter(({ expended, used }) => !expended && !used)].flatMap((laid) => {
    const { type, cost, abilities, requires } = faceOf(board, laid);
    return abilities.flatMap((deed): Trick[] => {
      const isPlayable = type === 'event' && deed.when === 'played' && holds(board, seat, requires);
      if (deed.when === 'always' || !(isPlayable || deed.when === 'activated')) return [];
      const trick = {
        card: laid.id,
        cost: deed.when === 'activated' ? deed.cost : cost,
        swing: swingOf(board, laid, deed, suit, role),
      };
      return trick.swing > 0 && trick.cost <= ready && holds(board, seat, deed.if) ? [trick] : [];
    });
  });
}

export const edgeFor = (board: Board, seat: Seat, suit: Laid, role: Role): number =>
  Math.max(0, ...tricksFor(board, seat, suit, role).map(({ swing }) => swing));
