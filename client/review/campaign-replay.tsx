import type { CampaignTypes } from '#shared/campaign/game';
import type { Replay } from '#shared/engine/replay';
import { CampaignScreen } from '../campaign/campaign-screen';
import { campaignPresenter } from '../campaign/presenter';
import { marksOf } from './marks';
import { ReplayScreen, type ReplayProps, type Reviewer } from './replay-screen';

const REVIEWER: Reviewer<CampaignTypes> = {
  presenter: campaignPresenter,
  Screen: CampaignScreen,
  highlightsIn: (replay) => ({ name: 'battle', marks: marksOf(replay, (event) => event.type === 'result' && event) }),
};

export default function CampaignReplay({ replay, ...rest }: ReplayProps) {
  return <ReplayScreen reviewer={REVIEWER} replay={replay as Replay<CampaignTypes>} {...rest} />;
}
