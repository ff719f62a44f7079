import { lazy, Suspense, useEffect } from 'react';
import type { Invited } from '#shared/protocol/responses';
import type { BattleView } from '#shared/skirmish/prompts';
import { teamOf } from '#shared/skirmish/teams';
import { battlePresenter } from '../battle/presenter';
import { useStage } from '../battle/stage';
import { marksOf } from '../guide/memory';
import { BattleScreen } from '../hud/battle-screen';
import { Briefing } from '../hud/briefing/briefing';
import { presentWith, useSession } from '../session/session';
import { Loading } from '../ui/states';
import { Invitation } from './invitation';
import type { VisitProps } from './table';

const Lobby = lazy(() => import('./lobby/lobby'));
const Guide = lazy(() => import('../guide/battle/battle-guide'));

export default function BattleTable(visit: VisitProps) {
  useEffect(() => presentWith(battlePresenter), []);
  const invited = useSession((session) => session.invited) as Invited<BattleView> | null;
  const lobby = useSession((session) => session.lobby);
  const ready = useStage(({ shown }) => shown !== null);

  if (invited && ('view' in invited || 'terms' in invited)) {
    const battle = 'view' in invited ? invited.view : { terms: invited.terms };
    return (
      <Invitation
        {...visit}
        invited={invited}
        teamAt={(seat) => teamOf(battle, seat)}
        inLobby="read every sheet and pick another army"
        heading="Briefing"
      >
        <Briefing battle={battle} seats={invited.seats} />
      </Invitation>
    );
  }
  // While a lobby edits its terrain, the stage is the editor's.
  if (lobby?.game === 'skirmish') return <Lobby lobby={lobby} />;
  const guide = marksOf(visit.id) && (
    <Suspense>
      <Guide table={visit.id} />
    </Suspense>
  );
  return ready ? <BattleScreen guide={guide} /> : <Loading what="the table" />;
}
