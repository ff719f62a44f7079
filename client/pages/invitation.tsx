import { useState, type FormEvent } from 'react';
import type { Invited } from '#shared/protocol/responses';
import { listed } from '#shared/skirmish/figures';
import type { BattleView } from '#shared/skirmish/prompts';
import { teamOf } from '#shared/skirmish/teams';
import type { Terms } from '#shared/skirmish/terms';
import { Briefing } from '../hud/briefing/briefing';
import { api } from '../net/api';
import { keepName, playerName, secretInLink } from '../net/identity';
import { NameField } from '../ui/name-field';
import { Page } from '../ui/page';
import { nameAt } from '../ui/seat-names';
import { SideMark } from '../ui/side-mark';
import { Failure } from '../ui/states';
import { useTask } from '../ui/use-task';

function Company({ invited: { seat, seats }, terms }: { invited: Invited; terms: Terms }) {
  const others = [...seats.keys()].filter((other) => other !== seat);
  const [allies, enemies] = [false, true].map((hostile) =>
    listed(
      others
        .filter((other) => (teamOf({ terms }, other) !== teamOf({ terms }, seat)) === hostile)
        .map((other) => nameAt(seats, other)),
    ),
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

interface InvitationProps {
  table: string;
  invited: Invited<BattleView>;
  onSeated(): void;
}

export function Invitation({ table, invited, onSeated }: InvitationProps) {
  const [name, setName] = useState(playerName() ?? '');
  const { run, busy, error } = useTask();
  if ('decks' in invited) return null;
  const battle = 'view' in invited ? invited.view : { terms: invited.terms };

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
      <div className="invitation">
        <form className="card stack" onSubmit={sit}>
          <h2>{invited.title}</h2>
          <Company invited={invited} terms={battle.terms} />
          {'terms' in invited && (
            <p className="quiet">
              In the lobby you can read every sheet and pick another army. Nothing starts until you are ready.
            </p>
          )}
          <NameField name={name} onChange={setName} required />
          <Failure message={error} />
          <button className="primary big" disabled={busy}>
            Sit down
          </button>
        </form>
        <section className="card stack" aria-label="Briefing">
          <h2>Briefing</h2>
          <Briefing battle={battle} seats={invited.seats} />
        </section>
      </div>
    </Page>
  );
}
