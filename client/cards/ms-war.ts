import { cardsIn, sideOf } from '#shared/cards/board';
import { PHASES } from '#shared/ms-war/board';
import { PHASE_NAMES, ZONE_NAMES } from '#shared/ms-war/names';
import { DUEL_STARTS } from '#shared/ms-war/review/starts';
import type { DuelView } from '#shared/ms-war/view';
import { faceOf } from './faces/ms-war/face-of';
import { useCardFocus } from './focus';
import type { CardGame } from './game';
import { Answers, AWAITED } from './hud/ms-war/answers';
import { indexOf } from './hud/ms-war/duel-index';
import { Palette } from './hud/ms-war/palette';
import { questionOf } from './hud/ms-war/question';
import { Situation } from './hud/ms-war/situation';
import { Stops } from './hud/ms-war/stops';
import { Tallies } from './hud/ms-war/tallies';
import { listZones } from './hud/zones';
import { presenterFor } from './presenter';
import { layOut } from './scene/ms-war/layout';
import { playmatsFor } from './scene/ms-war/playmats';
import { showEvent } from './scene/ms-war/show-event';
import { millisecondsFor } from './scene/pacing';

const msWar: CardGame<DuelView> = {
  id: 'ms-war',
  presenter: presenterFor({ showEvent, millisecondsFor }),
  laying: { faceOf, playmatsFor, layOut },
  fileStarts: DUEL_STARTS,
  bindings: [
    {
      keys: ['f'],
      does: 'Peek at your face-down Materials, or stop',
      act: () => useCardFocus.setState(({ peeking }) => ({ peeking: !peeking })),
    },
  ],
  ...{ indexOf, questionOf, Tallies, Situation, Answers, Palette, Stops },
  zonesOf: (view) =>
    listZones(view, {
      spread: ['hand', 'dock', 'front', 'battlefield', 'rebels'],
      piled: ['factory', 'dry-dock', 'supply', 'defunct'],
      names: ZONE_NAMES,
      cardsOf: (seat, zone) => cardsIn(view, seat, zone).filter(({ under }) => under === undefined),
    }),
  awaited: AWAITED,
  phasesOf: (view) =>
    PHASES.slice(1).map((phase) => ({ name: PHASE_NAMES[phase].replace(' Phase', ''), isNow: phase === view.phase })),
  turnOf: ({ turn }) => Math.ceil(turn / 2),
  scoresOf: (view, seat) => ({
    'War Experience': sideOf(view, seat).experience,
    'Supply Base': cardsIn(view, seat, 'supply').length,
  }),
};

export default msWar;
