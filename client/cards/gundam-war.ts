import { cardsIn } from '#shared/cards/board';
import { PHASES } from '#shared/gundam-war/board';
import { PHASE_NAMES, ZONE_NAMES } from '#shared/gundam-war/names';
import { WAR_STARTS } from '#shared/gundam-war/review/starts';
import { faceOf } from './faces/gundam-war/face-of';
import type { CardGame } from './game';
import { Answers, AWAITED } from './hud/gundam-war/answers';
import { type DraftedView, useDrafted } from './hud/gundam-war/drafting';
import { Palette } from './hud/gundam-war/palette';
import { questionOf } from './hud/gundam-war/question';
import { Situation } from './hud/gundam-war/situation';
import { Stops } from './hud/gundam-war/stops';
import { Tallies } from './hud/gundam-war/tallies';
import { indexOf } from './hud/gundam-war/war-index';
import { listZones } from './hud/zones';
import { presenterFor } from './presenter';
import { layOut } from './scene/gundam-war/layout';
import { playmatsFor } from './scene/gundam-war/playmats';
import { millisecondsFor, showEvent } from './scene/gundam-war/show-event';

const gundamWar: CardGame<DraftedView> = {
  id: 'gundam-war',
  presenter: presenterFor({ showEvent, millisecondsFor }),
  laying: { faceOf, playmatsFor, layOut },
  fileStarts: WAR_STARTS,
  bindings: [],
  useTried: useDrafted,
  ...{ indexOf, questionOf, Tallies, Situation, Answers, Palette, Stops },
  zonesOf: (view) =>
    listZones(view, {
      spread: ['hand', 'played', 'space', 'earth', 'disposition', 'hangar'],
      piled: ['junkyard', 'removed', 'nation', 'lost'],
      names: ZONE_NAMES,
      cardsOf: (seat, zone) => cardsIn(view, seat, zone),
    }),
  awaited: AWAITED,
  phasesOf: (view) =>
    PHASES.slice(1, -1).map((phase) => ({ name: PHASE_NAMES[phase].replace(/ .*/, ''), isNow: phase === view.phase })),
  turnOf: ({ turn }) => turn,
  scoresOf: (view, seat) => ({ Nation: cardsIn(view, seat, 'nation').length }),
};

export default gundamWar;
