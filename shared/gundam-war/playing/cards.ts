import { faceOf, sideOf } from '../../cards/board';
import { type Ration, rationOfPlays } from '../../cards/rationing';
import { range } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { type Area, MOST_X } from '../../formats/gundam-war/terms';
import type { Payment, PriceChange } from '../../formats/gundam-war/text';
import { ask, says, specialsOf } from '../asking';
import { hostsFor, isSetCard, stillAHost, whyNotEnter } from '../field/hosts';
import { standingIn } from '../filters';
import type { Link } from '../link';
import { TYPE_NAMES, ZONE_NAMES } from '../names';
import { type Action, intent, type Intent } from '../play';
import { isA, type Standing, type Survey } from '../standing';
import { type Aiming, aimingsOf, linkFor, whyCutIsOpen, whyNoAllowance, whyNotNow } from './declaring';
import { cardByCard, whyCannotPay } from './payments';
import { priceOfCard, whyTooDear } from './price';

/** gwar.r-one-each */
function allowanceOf(card: Standing): string | null {
  if (isA('command', card) || says('anyTime', card)) return null;
  return specialsOf(card).find(({ allowance }) => allowance)?.allowance ?? card.face.kind ?? TYPE_NAMES[card.face.type];
}

function whyUntimely({ board }: Survey, card: Standing): string | undefined {
  if (says('anyTime', card)) return undefined;
  if (isA('command', card)) return whyNotNow(board, card.holder, card.face.timing ?? { phase: 'any' });
  return whyNotNow(board, card.holder, { turn: 'own', phase: 'disposition' });
}

const whyNotCutIn = ({ board }: Survey, card: Standing): string | undefined =>
  says('anyTime', card) || isA('command', card) ? undefined : whyCutIsOpen(board, 'It');

function whyBarred(survey: Survey, card: Standing): string | undefined {
  const { board } = survey;
  const earlier = sideOf(board, card.holder).plays.map((copy) => faceOf(board, copy));
  const [afterAnother] = earlier.flatMap((face) =>
    specialsOf(face).flatMap(({ whyNotAfter }) => whyNotAfter?.(face, card) || []),
  );
  return whyNoAllowance(board, card.holder, allowanceOf(card)) ?? afterAnother ?? whyNotEnter(survey, card);
}

type Placing = Aiming & { area?: Area };

/** gwar.card-step-target */
function placingsOf(survey: Survey, card: Standing): Placing[] | Refusal {
  if (isA('command', card)) return aimingsOf(survey, card, card.face.command ?? {});
  if (isSetCard(card)) {
    const hosts = hostsFor(survey, card);
    return isRefusal(hosts) ? hosts : hosts.map((target) => ({ target }));
  }
  const isFighting = ['attack', 'defence', 'damage'].includes(survey.board.phase);
  const areas = isFighting && isA('unit', card) && card.face.dropsIn ? card.terrain : [];
  return [{}, ...areas.map((area) => ({ area }))];
}

function linkOf(survey: Survey, card: Standing, placing: Placing): Link {
  const { name, command, manual } = card.face;
  const link = (deed: Parameters<typeof linkFor>[1]): Link => ({
    kind: 'card',
    label: name,
    ...linkFor(card, deed, placing),
  });
  if (isA('command', card)) return { ...link(command ?? { effects: [] }), ...(manual && { manual }) };
  const { area, target } = placing;
  return link({
    effects: [{ do: 'enter', ...(area && { area }) }],
    target: target && stillAHost(survey, card, target),
  });
}

/** Each multiplies the plays on offer, by every target and every X. */
const MOST_BARGAINS = 2;

interface Paying {
  /** Counted from 1. At 0 it is paid for as printed. */
  substitute: number;
  change: PriceChange | undefined;
  payments: Payment[];
  whyNot: string | undefined;
}

function waysToPay(survey: Survey, card: Standing): Paying[] {
  const extra = ask(survey, card, (special, bearer) => special.payments?.(bearer));
  const bargains = ask(survey, card, (special, bearer) => special.bargain?.(bearer)).slice(0, MOST_BARGAINS);
  return [undefined, ...bargains].map((bargain, substitute) => {
    const payments = [...extra, ...(bargain?.payments ?? [])];
    const whyNot = whyCannotPay(survey, { seat: card.holder, self: card.id }, payments);
    return { substitute, change: bargain?.change, payments, whyNot };
  });
}

function actionFor(
  survey: Survey,
  card: Standing,
  way: Placing & Paying & { x: number | undefined },
): Action | Refusal {
  const { target, among = [], area, x, substitute, change, payments, whyNot } = way;
  const price = priceOfCard(survey, card, { x, target, bargain: change });
  const why = whyTooDear(survey, card, price) ?? whyNot;
  if (why) return refuse(why);
  const details = [
    target && `on ${target.face.name}`,
    area && `into the ${ZONE_NAMES[area]}`,
    x !== undefined && `with X = ${x}`,
    substitute > 0 && `by its ${substitute > 1 ? 'second ' : ''}Substitute Cost`,
  ];
  return {
    command: {
      type: 'play',
      card: card.id,
      ...(target && { target: target.id }),
      ...(area && { area }),
      ...(x !== undefined && { x }),
      ...(substitute > 0 && { substitute }),
    },
    label: ['Play', card.face.name, ...details].filter(Boolean).join(' '),
    take: (play) =>
      play.call({
        kind: 'playing',
        at: 'declare',
        link: { ...linkOf(survey, card, way), ...(x !== undefined && { x }) },
        among: among.map(({ id }) => id),
        resource: price.resource,
        roll: false,
        payments: cardByCard(payments),
        allowance: allowanceOf(card),
        text: null,
        atOnce: false,
      }),
  };
}

/** gwar.card-step-declare: a play is on offer only if all its steps can be done. */
function waysToPlay(survey: Survey, card: Standing, ration: Ration): Action[] | Refusal {
  const why = whyUntimely(survey, card) ?? whyNotCutIn(survey, card) ?? whyBarred(survey, card);
  if (why) return refuse(why);
  const placings = placingsOf(survey, card);
  if (isRefusal(placings)) return placings;
  const xs = Object.values(card.face.cost ?? {}).includes('X') ? range(MOST_X + 1) : [undefined];
  const payings = waysToPay(survey, card);
  const excess = ration(placings.length * payings.length * xs.length);
  if (excess) return excess;
  const ways = placings.flatMap((placing) =>
    payings.flatMap((paying) => xs.map((x) => actionFor(survey, card, { ...placing, ...paying, x }))),
  );
  const legal = ways.filter((way): way is Action => !isRefusal(way));
  return legal.length > 0 ? legal : (ways.find(isRefusal) ?? []);
}

/** gwar.play-source */
export const playableFrom = (survey: Survey, seat: Seat): Standing[] => [
  ...standingIn(survey, seat, 'hand'),
  ...standingIn(survey, seat, 'hangar'),
];

export function cardIntents(survey: Survey, seat: Seat): Intent[] {
  const ration = rationOfPlays();
  return playableFrom(survey, seat).map((card) => ({
    ...intent('play', card.laid, waysToPlay(survey, card, ration)),
    isUntimely: whyUntimely(survey, card) !== undefined,
  }));
}
