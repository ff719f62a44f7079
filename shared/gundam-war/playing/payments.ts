import type { CopyId } from '../../cards/copy';
import { narrate } from '../../cards/play';
import { range } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import type { Payment } from '../../formats/gundam-war/text';
import { turnGroup } from '../field/groups';
import { abolish, send } from '../field/leaving';
import { isLike, standingIn } from '../filters';
import { discard } from '../piles';
import type { Play } from '../play';
import type { Standing, Survey } from '../standing';
import { paymentInWords } from '../text/phrases';

/** Who pays, and the card that is being paid for, which cannot pay for itself. */
export interface Payer {
  seat: Seat;
  self: CopyId | null;
}

export const cardByCard = (payments: Payment[]): Payment[] =>
  payments.flatMap(({ count = 1, ...each }) => range(count).map(() => each));

function ableToPay(survey: Survey, { seat, self }: Payer, { by, of = {} }: Payment): Standing[] {
  const own = () => survey.field.filter(({ holder }) => holder === seat);
  const pool = {
    discard: () => standingIn(survey, seat, 'hand'),
    remove: () => [...standingIn(survey, seat, 'junkyard'), ...standingIn(survey, seat, 'hand')],
    abolish: own,
    roll: () => own().filter(({ laid, root, id }) => !laid.rolled && root === id),
  }[by]();
  return pool.filter((card) => card.id !== self && isLike(card, of));
}

const poolsFor = (survey: Survey, payer: Payer, payments: Payment[]): CopyId[][] =>
  payments.map((payment) => ableToPay(survey, payer, payment).map(({ id }) => id));

/** Whether each payment can have a card of its own. It is a matching, found by augmenting paths. */
function canMatch(pools: CopyId[][]): boolean {
  const payer = new Map<CopyId, number>();
  function place(payment: number, tried: Set<CopyId>): boolean {
    return (pools[payment] ?? []).some((id) => {
      if (tried.has(id)) return false;
      const rival = payer.get(id);
      const isFree = rival === undefined || place(rival, tried.add(id));
      if (isFree) payer.set(id, payment);
      return isFree;
    });
  }
  return pools.every((_, payment) => place(payment, new Set()));
}

/** The cards that can make the first payment, and leave enough for the rest. */
export function nextToPay(survey: Survey, payer: Payer, [first, ...rest]: Payment[]): Standing[] {
  const pools = poolsFor(survey, payer, rest);
  const leavesEnough = ({ id }: Standing) => canMatch(pools.map((pool) => pool.filter((each) => each !== id)));
  return first ? ableToPay(survey, payer, first).filter(leavesEnough) : [];
}

export const whyCannotPay = (survey: Survey, payer: Payer, payments: Payment[]): string | undefined =>
  canMatch(poolsFor(survey, payer, cardByCard(payments)))
    ? undefined
    : `You cannot ${payments.map(paymentInWords).join(' and ')}.`;

export function payWith(play: Play, survey: Survey, card: Standing, { by }: Payment): void {
  switch (by) {
    case 'discard':
      return discard(play, [card.laid]);
    case 'remove':
      return send(play, survey, card, { zone: 'removed' }, (what) => `removes ${what} from the game.`);
    case 'abolish':
      return abolish(play, survey, card);
    case 'roll':
      turnGroup(survey, card, true);
      return narrate(play, 'changed', card.holder, `rolls ${card.face.name}.`, [card.laid]);
  }
}
