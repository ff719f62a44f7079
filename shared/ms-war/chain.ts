import { faceOf, locate, nameOf, opponentOf } from '../cards/board';
import { offering } from '../cards/intents';
import { PASSES, passOffers, wakeAll } from '../cards/passing';
import { tell } from '../cards/play';
import { menu } from '../cards/prompts';
import { deployIntents } from './actions/deploying';
import { linkIntents } from './actions/linking';
import { allInPlay, type Board, type Link } from './board';
import { fitting } from './filters';
import { move } from './moving';
import { PHASE_NAMES } from './names';
import type { Moment, Play, Procedure, Vocabulary, WindowFrame } from './play';
import { riseIfDue } from './rebels';
import { wantsPriority } from './stops';

/** mswar.timing-priority. In a response the turn player has had their go. */
export function openWindow(play: Play, moment: Moment): void {
  const { seat } = play.state;
  if (moment === 'response') wakeAll(play.state);
  play.call({ kind: 'window', at: 'offer', moment, seat: moment === 'response' ? opponentOf(seat) : seat, passes: 0 });
}

function handOver(frame: WindowFrame, passes: number): WindowFrame['at'] {
  frame.seat = opponentOf(frame.seat);
  frame.passes = passes;
  return passes < 2 ? 'offer' : 'resolve';
}

function questionAt(board: Board, moment: Moment): string {
  const top = board.chain.at(-1);
  if (top) return `Respond to ${nameOf(board, top.from)}, or pass.`;
  // A change by agreement has emptied the chain.
  if (moment === 'response') return 'Play an Event or use an effect, or pass.';
  const when = moment === 'battle' ? 'before the battle is fought' : `at the end of the ${PHASE_NAMES[moment]}`;
  return `Play an Event or use an effect ${when}, or pass.`;
}

/** A target that has since left the place where it was picked is lost. */
function targetOf(board: Board, { seat, target, aim }: Link): Link['target'] {
  return aim && fitting(board, seat, { in: aim.in }).some(({ id }) => id === target) ? target : null;
}

/** An ability outlives its card, but does not follow it out of play. */
const selfFor = (board: Board, { from, self }: Link): Link['self'] =>
  faceOf(board, from).type === 'event' || allInPlay(board).some(({ id }) => id === self) ? self : null;

export const windows: Procedure<WindowFrame> = {
  offer: (play, frame) =>
    wantsPriority(play, frame.seat, frame.moment) ? 'priority' : handOver(frame, frame.passes + 1),

  priority: menu<Vocabulary, WindowFrame>((state, frame) => ({
    seat: frame.seat,
    kind: 'priority',
    question: questionAt(state, frame.moment),
    ...offering<Vocabulary, WindowFrame>(
      [...linkIntents(state, frame.seat), ...deployIntents(state, frame.seat, 'window')],
      (play) => {
        wakeAll(play.state);
        return handOver(frame, 0);
      },
      passOffers<Vocabulary, WindowFrame>(frame.seat, PASSES, () => handOver(frame, frame.passes + 1)),
    ),
  })),

  /** mswar.r-chain: the whole chain resolves, with nothing added. */
  resolve(play) {
    const board = play.state;
    const link = board.chain.at(-1);
    if (!link) {
      riseIfDue(play);
      return 'done';
    }
    const { seat, from, effects, manual } = link;
    link.resolving = true;
    tell(play, 'resolved', seat, `${nameOf(board, from)} resolves.`, [from]);
    play.call({
      kind: 'effects',
      at: 'next',
      seat,
      from,
      self: selfFor(board, link),
      target: targetOf(board, link),
      aim: null,
      effects: [...effects],
    });
    if (manual) play.call({ kind: 'manual', at: 'by-hand', seat, from });
    return 'finish-link';
  },

  'finish-link'(play) {
    const board = play.state;
    const link = board.chain.at(-1)?.resolving ? board.chain.pop() : undefined;
    const isWaiting =
      link && faceOf(board, link.from).type === 'event' && locate(board, link.from.id)?.zone === 'front';
    if (isWaiting) move(play, [link.from], { zone: 'dry-dock' }, null);
    return 'resolve';
  },
};
