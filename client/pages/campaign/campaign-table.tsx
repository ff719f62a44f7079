import { lazy, useEffect } from 'react';
import type { CampaignView } from '#shared/campaign/play';
import type { Invited } from '#shared/protocol/responses';
import { CampaignScreen } from '../../campaign/campaign-screen';
import { campaignPresenter, useWarStage } from '../../campaign/presenter';
import { InColours } from '../../campaign/in-colours';
import { presentWith, useSession } from '../../session/session';
import { Loading } from '../../ui/states';
import { Invitation } from '../invitation';
import type { VisitProps } from '../table';
import { Overview } from './overview';

const CampaignLobby = lazy(() => import('./campaign-lobby'));

export default function CampaignTable(visit: VisitProps) {
  useEffect(() => presentWith(campaignPresenter), []);
  const invited = useSession((session) => session.invited) as Invited<CampaignView> | null;
  const lobby = useSession((session) => session.lobby);
  const ready = useWarStage(({ shown }) => shown !== null);

  if (invited && ('view' in invited || 'map' in invited)) {
    const map = 'view' in invited ? invited.view.terms.map : invited.map;
    return (
      <InColours map={map}>
        <Invitation {...visit} invited={invited} inLobby="pick your Teams, or bring your own" heading="The campaign">
          <Overview map={map} />
        </Invitation>
      </InColours>
    );
  }
  if (lobby?.game === 'campaign') return <CampaignLobby lobby={lobby} />;
  return ready ? <CampaignScreen /> : <Loading what="the campaign" />;
}
