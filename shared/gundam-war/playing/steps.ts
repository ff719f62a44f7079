import { cardsIn, locate, nameOf, sideOf } from '../../cards/board';
import { bare, type Copy } from '../../cards/copy';
import { wakeAll } from '../../cards/passing';
import { narrate } from '../../cards/play';
import { choice, menu, picking } from '../../cards/prompts';
import { unique } from '../../engine/collections';
import { listed } from '../../engine/words';
import { type Board, isFaceUp, isField } from '../board';
import { turnGroup } from '../field/groups';
import { move, payResource } from '../piles';
import { aftermath, type Play, type PlayingFrame, type Procedure, resolution, type Vocabulary } from '../play';
import { onField } from '../standing';
import { standingOf, surveyOf } from '../survey';
import { linkSpeltOut } from '../text/links';
import { paymentInWords } from '../text/phrases';
import { nextToPay, payWith } from './payments';

const faceUpAmong = (board: Board, ids: number[]): Copy[] =>
  ids.flatMap((id) => {
    const found = locate(board, id);
    return found && isFaceUp(found.zone) ? found.laid : [];
  });

function announce(play: Play, { link }: PlayingFrame): void {
  const board = play.state;
  const targets = faceUpAmong(board, link.targets);
  const on = targets.length > 0 ? ` on ${listed(targets.map((target) => nameOf(board, target)))}` : '';
  const deed = `${link.kind === 'card' ? 'plays' : 'uses'} ${link.label}${on}${link.x === undefined ? '' : `, with X = ${link.x}`}.`;
  if (locate(board, link.self)?.zone === 'hand') board.revealed = true;
  narrate(play, 'played', link.seat, deed, [...(link.from ? [link.from] : []), ...targets]);
}

function payNext(play: Play, frame: PlayingFrame, id: number | undefined): 'next-payment' {
  const survey = surveyOf(play.state);
  const [card, payment] = [standingOf(survey, id), frame.payments.shift()];
  if (card && payment) payWith(play, survey, card, payment);
  return 'next-payment';
}

/** Nobody else is asked anything until the effect has activated (gwar.card-step-atomic). */
export const playing: Procedure<PlayingFrame> = {
  declare: ({ state }, { link, resource }) =>
    resource === cardsIn(state, link.seat, 'nation').length ? 'last-card' : 'aim',

  /** gwar.r-resource */
  'last-card': menu<Vocabulary, PlayingFrame>((_, { link }) => ({
    seat: link.seat,
    kind: 'last-card',
    question: 'Paying for that would empty your Nation, and lose you the game.',
    offers: [choice('no', 'Do not play it', () => 'done'), choice('yes', 'Pay, and lose', () => 'aim')],
  })),

  aim(play, frame) {
    const { link, among } = frame;
    const isOneSided = link.aim?.side !== undefined || link.aim?.near !== undefined;
    const takesAll = among.length <= (link.aim?.upTo ?? 1) && isOneSided && !play.asksEverything(link.seat);
    if (among.length > 1 && !takesAll) return 'target';
    link.targets.push(...among);
    return 'pay';
  },

  target: picking<Vocabulary, PlayingFrame, Copy>((state, { link, among }) => ({
    seat: link.seat,
    kind: 'target',
    question: `Pick targets for ${link.label}. ${linkSpeltOut(state, link)}`,
    // The card is not shown until it is paid for, so the play can still be taken back freely.
    aloud: `Pick up to ${link.aim?.upTo} targets.`,
    among: faceUpAmong(state, among),
    least: 1,
    most: link.aim?.upTo ?? 1,
    take(_, picked) {
      link.targets = picked.map(({ id }) => id);
      return 'pay';
    },
  })),

  pay(play, frame) {
    const { link, resource, roll, allowance, text } = frame;
    const [side, found] = [sideOf(play.state, link.seat), locate(play.state, link.self)];
    // A change by agreement may have taken the card away.
    if (!found) return 'done';
    announce(play, frame);
    if (allowance) side.allowances = [...side.allowances, allowance];
    if (link.kind === 'card') side.plays = [...side.plays, bare(found.laid)];
    if (text && isField(found.zone)) found.laid.used = unique([...(found.laid.used ?? []), text]);
    if (roll) {
      const survey = surveyOf(play.state);
      const card = onField(survey, link.self);
      if (card) turnGroup(survey, card, true);
    }
    payResource(play, link.seat, resource);
    return 'next-payment';
  },

  'next-payment'(play, frame) {
    if (frame.payments.length === 0) return 'activate';
    const cards = nextToPay(surveyOf(play.state), frame.link, frame.payments);
    // Being asked, or not, must not tell what the hand holds.
    const isOpen = frame.payments[0]?.by === 'abolish' || frame.payments[0]?.by === 'roll';
    return isOpen && cards.length <= 1 ? payNext(play, frame, cards[0]?.id) : 'payment';
  },

  payment: picking<Vocabulary, PlayingFrame, Copy>((state, frame) => ({
    seat: frame.link.seat,
    kind: 'payment',
    question: `To pay for ${frame.link.label}, ${frame.payments.slice(0, 1).map(paymentInWords).join('')}.`,
    among: nextToPay(surveyOf(state), frame.link, frame.payments).map(({ laid }) => laid),
    least: 1,
    most: 1,
    take: (play, [picked]) => payNext(play, frame, picked?.id),
  })),

  activate(play, { link, atOnce }) {
    const board = play.state;
    if (link.kind === 'card') {
      const found = locate(board, link.self);
      if (found?.zone !== 'hand' && found?.zone !== 'hangar') return 'done';
      move(play, [found.laid], { zone: 'played', holder: link.seat }, null);
    }
    if (!atOnce) board.cut.push(link);
    wakeAll(board);
    play.call(atOnce ? resolution(link) : aftermath());
    return 'done';
  },
};
