import { locate, opponentOf } from '../cards/board';
import { offering } from '../cards/intents';
import { PASSES, passOffers, wakeAll } from '../cards/passing';
import { menu } from '../cards/prompts';
import type { Seat } from '../engine/game';
import type { Next } from '../engine/procedure';
import type { Board } from './board';
import { PHASE_NAMES } from './names';
import { move } from './piles';
import { aftermath, type Play, type Procedure, resolution, type Vocabulary, type WindowFrame } from './play';
import { FREE_TIMINGS, intentsOf, isOwnDisposition, wantsPriority } from './stops';
import { surveyOf } from './survey';

export const windowOf = (mode: WindowFrame['mode']): WindowFrame => ({
  kind: 'window',
  at: 'gather',
  mode,
  seat: 0,
  passes: 0,
  size: 0,
});

function handTo(frame: WindowFrame, seat: Seat, passes = 0): 'offer' {
  Object.assign(frame, { seat, passes });
  return 'offer';
}

/** gwar.cut-resolve */
function pass({ state }: Play, frame: WindowFrame): Next<WindowFrame> {
  if (frame.passes === 0) return handTo(frame, opponentOf(frame.seat), 1);
  if (state.cut.length > 0) return 'resolve';
  return state.waiting.length > 0 ? 'gather' : 'done';
}

/** The cut is measured only now, as a change by agreement may have shortened it since the question was put. */
function act({ state }: Play, frame: WindowFrame): 'acted' {
  frame.size = state.cut.length;
  return 'acted';
}

function askingAt(board: Board, seat: Seat) {
  const top = board.cut.at(-1);
  if (top) {
    const what = top.kind === 'abolition' ? 'before the destroyed cards are abolished' : `on ${top.label}`;
    return { kind: 'cut-in', question: `Cut in ${what}, or pass.`, passes: PASSES } as const;
  }
  if (isOwnDisposition(board, seat)) {
    const passes = { once: 'Go to battle', 'turn-end': 'End the turn' };
    return { kind: 'disposition', question: 'Play your cards, then go to the Battle Phase.', passes } as const;
  }
  const timings: Record<string, string> = FREE_TIMINGS;
  const when = timings[`${board.stage}-${board.phase}`] ?? PHASE_NAMES[board.phase];
  return { kind: 'priority', question: `${when}: play a Command or a text, or pass.`, passes: PASSES } as const;
}

export const windows: Procedure<WindowFrame> = {
  gather(play) {
    play.call(aftermath());
    return 'form-cut';
  },

  /** gwar.auto-c-deferred: what was triggered, and the abolition of what was destroyed, make a cut of their own. */
  'form-cut'(play) {
    play.call({ kind: 'triggers', at: 'next', queue: 'waiting', link: null });
    return 'open';
  },

  /** gwar.priority and gwar.cut-in-priority */
  open({ state }, frame) {
    const top = state.cut.at(-1);
    if (!top) return frame.mode === 'free' ? handTo(frame, state.seat) : 'done';
    if (frame.mode === 'closed') return 'resolve';
    wakeAll(state);
    return handTo(frame, opponentOf(top.seat));
  },

  offer: (play, frame) => (wantsPriority(play, frame.seat) ? 'priority' : pass(play, frame)),

  priority: menu<Vocabulary, WindowFrame>((state, frame) => {
    const { seat } = frame;
    const { kind, question, passes } = askingAt(state, seat);
    const passing = passOffers<Vocabulary, WindowFrame>(seat, passes, (play) => pass(play, frame));
    return {
      seat,
      kind,
      question,
      ...offering<Vocabulary, WindowFrame>(intentsOf(surveyOf(state), seat), (play) => act(play, frame), passing),
    };
  }),

  acted({ state }, frame) {
    if (state.cut.length > frame.size) return handTo(frame, opponentOf(frame.seat));
    // It was called off, or it needed no cut.
    if (state.cut.length > 0) return 'offer';
    return state.waiting.length > 0 || frame.mode !== 'free' ? 'gather' : handTo(frame, frame.seat);
  },

  /** gwar.r-cut-order: the whole cut resolves, newest first, with nothing added. */
  resolve(play) {
    const link = play.state.cut.at(-1);
    if (!link) return 'gather';
    link.resolving = true;
    play.call(resolution(link));
    return 'finish-link';
  },

  /** A Command that has resolved, and any card that has failed, goes to its owner's Junkyard. */
  'finish-link'(play) {
    const board = play.state;
    const link = board.cut.at(-1)?.resolving ? board.cut.pop() : undefined;
    const found = link?.kind === 'card' ? locate(board, link.self) : undefined;
    if (found?.zone === 'played') move(play, [found.laid], { zone: 'junkyard' }, null);
    return 'resolve';
  },
};
