import { opponentOf } from '#shared/cards/board';
import { agreeWar } from '#shared/gundam-war/deck';
import { warBehind } from '#shared/gundam-war/review/resume';
import * as war from '#shared/gundam-war/stops';
import { agreeDuel } from '#shared/ms-war/deck';
import { duelBehind } from '#shared/ms-war/review/resume';
import * as duel from '#shared/ms-war/stops';
import { type CardHost, hostedWithDecks } from './host';

// The computer always bluffs, since being skipped would show that it has no answer.

export const msWarHost: CardHost = {
  ...hostedWithDecks({ game: 'ms-war', agree: agreeDuel, behind: duelBehind }),
  stops: { all: Object.keys(duel.STOPS), usual: duel.USUAL_STOPS, computer: duel.USUAL_STOPS },
};

export const gundamWarHost: CardHost = {
  ...hostedWithDecks({ game: 'gundam-war', agree: agreeWar, behind: warBehind }),
  stops: { all: war.STOPS, usual: war.USUAL_STOPS, computer: war.USUAL_STOPS },

  /** gwar.setup-rematch. After a draw it is rolled for. */
  rematchSetup: (setup, { winners: [winner] }) =>
    JSON.stringify({ ...JSON.parse(setup), chooser: winner === undefined ? undefined : opponentOf(winner) }),
};
