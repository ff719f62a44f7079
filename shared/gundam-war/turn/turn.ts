import { narrate, tell } from '../../cards/play';
import { present } from '../../engine/present';
import { PHASES } from '../board';
import type { Play, Procedure, TurnFrame } from '../play';
import { windowOf } from '../window';
import { ending } from './ending';
import { PHASE_RULES } from './phases';

const ruleOf = ({ state }: Play) => PHASE_RULES[state.phase] ?? {};

/** gwar.phase-timings */
export const turn: Procedure<TurnFrame> = {
  begin(play) {
    const board = play.state;
    board.turn++;
    narrate(play, 'turn', board.seat, `begins turn ${board.turn}.`);
    board.phase = 'set-up';
    return 'next-phase';
  },

  'next-phase'(play) {
    const board = play.state;
    board.phase = present(PHASES[PHASES.indexOf(board.phase) + 1], 'the next phase');
    board.stage = 'start';
    tell(play, 'phase', board.seat, '');
    return board.phase === 'end' ? 'end' : 'start';
  },

  start(play) {
    const { start, fixed, opensClosed } = ruleOf(play);
    start?.(play);
    if (play.state.due.length + play.state.waiting.length > 0) play.call(windowOf(opensClosed ? 'closed' : 'triggers'));
    if (!fixed) return 'after';
    return opensClosed ? 'fixed' : 'before';
  },

  before(play) {
    play.state.stage = 'before';
    play.call(windowOf('free'));
    return 'fixed';
  },

  fixed(play) {
    play.state.stage = 'fixed';
    ruleOf(play).fixed?.(play);
    return 'after';
  },

  after(play) {
    play.state.stage = 'after';
    play.call(windowOf('free'));
    return 'next-phase';
  },

  ...ending,
};
