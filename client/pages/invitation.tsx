import { useState, type FormEvent, type ReactNode } from 'react';
import type { Seat } from '#shared/engine/game';
import { listed } from '#shared/engine/words';
import type { Invited } from '#shared/protocol/responses';
import { api } from '../net/api';
import { keepName, playerName, secretInLink } from '../net/identity';
import { NameField } from '../ui/name-field';
import { Page } from '../ui/page';
import { nameAt } from '../ui/seat-names';
import { SideMark } from '../ui/side-mark';
import { Failure } from '../ui/states';
import { useTask } from '../ui/use-task';
import type { VisitProps } from './table';

interface CompanyProps {
  invited: Invited;
  teamAt?(seat: Seat): number;
}

function Company({ invited: { seat, seats }, teamAt = (each) => each }: CompanyProps) {
  const others = [...seats.keys()].filter((other) => other !== seat);
  const [allies, enemies] = [false, true].map((hostile) =>
    listed(others.filter((other) => (teamAt(other) !== teamAt(seat)) === hostile).map((other) => nameAt(seats, other))),
  );
  return (
    <p>
      You would play <SideMark seat={seat} /> <strong>{seats[seat]?.side}</strong>
      {allies && (
        <>
          , with <bdi>{allies}</bdi>,
        </>
      )}{' '}
      against <bdi>{enemies}</bdi>.
    </p>
  );
}

interface InvitationProps extends VisitProps, CompanyProps {
  /** What a guest can do there, to follow "In the lobby you can". */
  inLobby: string;
  /** Over the children, which say what the game will be. */
  heading: string;
  children: ReactNode;
}

export function Invitation({ id, enterAgain, invited, teamAt, inLobby, heading, children }: InvitationProps) {
  const [name, setName] = useState(playerName() ?? '');
  const { run, busy, error } = useTask();

  function sit(event: FormEvent) {
    event.preventDefault();
    run(async () => {
      await api.sit(id, secretInLink('invitation') ?? '', name);
      keepName(name);
      history.replaceState(null, '', location.pathname);
      enterAgain();
    });
  }

  return (
    <Page title="You are invited">
      <div className="invitation">
        <form className="card stack" onSubmit={sit}>
          <h2>{invited.title}</h2>
          <Company invited={invited} teamAt={teamAt} />
          {!('view' in invited) && (
            <p className="quiet">In the lobby you can {inLobby}. Nothing starts until you are ready.</p>
          )}
          <NameField name={name} onChange={setName} required />
          <Failure message={error} />
          <button className="primary big" disabled={busy}>
            Sit down
          </button>
        </form>
        <section className="card stack" aria-label={heading}>
          <h2>{heading}</h2>
          {children}
        </section>
      </div>
    </Page>
  );
}
