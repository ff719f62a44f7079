import { useEffect, useState, type FormEvent } from 'react';
import type { Invited } from '#shared/protocol/responses';
import { joinTable, useSession } from '../battle/session';
import { useStage } from '../battle/stage';
import { BattleScreen } from '../hud/battle-screen';
import { api } from '../net/api';
import { keepName, playerName, secretInLink } from '../net/identity';
import { NameField } from '../ui/name-field';
import { Page } from '../ui/page';
import { Failure, Loading } from '../ui/states';
import { useTask } from '../ui/use-task';

function Invitation({ table, invited, onSeated }: { table: string; invited: Invited; onSeated(): void }) {
  const [name, setName] = useState(playerName() ?? '');
  const { run, busy, error } = useTask();

  function sit(event: FormEvent) {
    event.preventDefault();
    run(async () => {
      await api.sit(table, secretInLink('invitation') ?? '', name);
      keepName(name);
      history.replaceState(null, '', location.pathname);
      onSeated();
    });
  }

  return (
    <Page title="You are invited">
      <form className="card stack narrow" onSubmit={sit}>
        <h2>{invited.title}</h2>
        <p>
          You would play {invited.side}
          {invited.company.length > 0 && (
            <>
              {' '}
              against <bdi>{invited.company.join(', ')}</bdi>
            </>
          )}
          .
        </p>
        <NameField name={name} onChange={setName} required />
        <Failure message={error} />
        <button className="primary big" disabled={busy}>
          Sit down
        </button>
      </form>
    </Page>
  );
}

function Visit({ id, enterAgain }: { id: string; enterAgain(): void }) {
  useEffect(() => joinTable(id), [id]);
  const turnedAway = useSession((session) => session.turnedAway);
  const invited = useSession((session) => session.invited);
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
  if (ready) return <BattleScreen />;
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
