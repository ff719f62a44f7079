import type { SkirmishTypes } from '#shared/skirmish/game';
import { narrate } from '#shared/skirmish/narration';
import { teamOf } from '#shared/skirmish/teams';
import { teamsAmong } from '#shared/skirmish/victory/survival';
import { decidingOn } from '../session/deciding';
import type { Presenter } from '../session/presenter';
import { teamLabel } from '../ui/team-label';
import { director } from './director';
import { clearStage, setStage, useStage } from './stage';

export const battlePresenter: Presenter<SkirmishTypes> = {
  stage: useStage,
  director,
  setStage,
  clearStage,
  narrate: ({ terms }, event) => narrate(terms, event),
  // The terms never change, and keeping the same object spares the scene a rebuild after a reconnection.
  inherit: (sent, { terms }) => ({ ...sent, terms }),
  standingOf: ({ sides }, seat) => sides[seat]?.standing,
  goesOnWithout(battle, loser) {
    const others = battle.sides.flatMap(({ standing }, seat) => (standing === 'playing' && seat !== loser ? seat : []));
    return teamsAmong(battle, others).length > 1 ? 'Its units leave the field, and the others play on.' : null;
  },
  teamLabelOf: (battle, seat) => teamLabel(battle.terms, teamOf(battle, seat)),
};

export const { myPrompt, useMyPrompt, decide } = decidingOn(battlePresenter);
