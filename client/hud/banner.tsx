import type { BattleView } from '#shared/skirmish/prompts';
import { grantInWords } from '#shared/skirmish/turn/grant-terms';
import { useMyPrompt } from '../battle/presenter';
import { useWholeBattle } from '../battle/stage';
import { Banner } from '../session/hud/banner';
import { ReviewLinks } from './dialogs/result';
import { HintButton } from './hint/hint';
import { asking } from './questions';

const WAITING_FOR = {
  deploy: 'to place a unit',
  drift: 'to Drift aircraft',
  orders: 'to give Orders',
  act: 'to act',
  choice: 'to choose',
};

function awaitedIn(battle: BattleView): string | null {
  const { prompt, grant } = battle;
  if (!prompt) return null;
  const deed = prompt.kind === 'deploy' && prompt.purpose === 'deploy' ? 'to deploy a unit' : WAITING_FOR[prompt.kind];
  if (prompt.kind === 'choice' && prompt.topic !== 'first-turn') return `${deed}. ${prompt.question}`;
  return grant ? `${deed}. ${grant.source} gives ${grantInWords(battle, grant)}.` : `${deed}.`;
}

export function BattleBanner() {
  const battle = useWholeBattle();
  const mine = useMyPrompt();
  return (
    <Banner
      turnOf={battle.seat}
      awaited={awaitedIn(battle)}
      asked={mine && asking(battle, mine)}
      aid={<HintButton />}
      review={<ReviewLinks />}
    />
  );
}
