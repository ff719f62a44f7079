import { lazy, useEffect, useState } from 'react';
import { joinTable, useSession } from '../battle/session';
import { useStage } from '../battle/stage';
import { BattleScreen } from '../hud/battle-screen';
import { Page } from '../ui/page';
import { Failure, Loading } from '../ui/states';
import { Invitation } from './invitation';

const Lobby = lazy(() => import('./lobby/lobby'));

function Visit({ id, enterAgain }: { id: string; enterAgain(): void }) {
  useEffect(() => joinTable(id), [id]);
  const turnedAway = useSession((session) => session.turnedAway);
  const invited = useSession((session) => session.invited);
  const lobby = useSession((session) => session.lobby);
  const lost = useSession((session) => session.lost);
  const ready = useStage(({ shown }) => shown !== null);

  if (turnedAway) {
    return (
      <Page title="No way in">
        <Failure message={turnedAway} />
      </Page>
    );
  }
  if (invited) return <Invitation table={id} invited={invited} onSeated={enterAgain} />;
  // While a lobby edits its terrain, the stage is the editor's.
  if (ready && !lobby) return <BattleScreen />;
  if (lobby) return <Lobby lobby={lobby} />;
  if (!lost) return <Loading what="the table" />;
  return (
    <Page title="Still trying to open the table">
      <Failure message={lost} />
    </Page>
  );
}

export default function Table({ id }: { id: string }) {
  const [visits, setVisits] = useState(0);
  const enterAgain = () => setVisits((count) => count + 1);
  // A new link pasted over an old one changes only the fragment, which reloads nothing.
  useEffect(() => {
    addEventListener('hashchange', enterAgain);
    return () => removeEventListener('hashchange', enterAgain);
  }, []);
  return <Visit key={visits} id={id} enterAgain={enterAgain} />;
}
