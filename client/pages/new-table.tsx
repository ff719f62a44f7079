import { useState, type FormEvent } from 'react';
import { useSearchParams } from 'wouter';
import type { GameType } from '#shared/formats/scenario';
import type { NewTable as Request } from '#shared/protocol/requests';
import type { Menu, ScenarioSummary } from '#shared/protocol/responses';
import { api } from '../net/api';
import { keepName, playerName } from '../net/identity';
import { NameField } from '../ui/name-field';
import { Page } from '../ui/page';
import { Failure, WhenLoaded } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';
import { SideFields } from './side-fields';
import { useOpenTable } from './use-open-table';

type Choices = Required<Omit<Request, 'name'>>;

const asWritten = ({ id, armies, gameType }: ScenarioSummary) => ({ scenario: id, armies, gameType });

/** Both sides need the same points limit, so picking an army for one brings the other's into line. */
function withArmy(menu: Menu, armies: string[], seat: number, picked: string): string[] {
  const limitOf = (id: string) => menu.armies.find((army) => army.id === id)?.limit;
  const rival = menu.armies.find(({ id, limit }) => id !== picked && limit === limitOf(picked))?.id ?? picked;
  return armies.map((army, other) => (other === seat ? picked : limitOf(army) === limitOf(picked) ? army : rival));
}

function Form({ menu, first }: { menu: Menu; first: ScenarioSummary }) {
  const [choices, setChoices] = useState<Choices>({ ...asWritten(first), seats: ['me', 'friend'] });
  const [name, setName] = useState(playerName() ?? '');
  const { open, busy, error } = useOpenTable();
  const choose = (changes: Partial<Choices>) => setChoices({ ...choices, ...changes });

  function submit(event: FormEvent) {
    event.preventDefault();
    keepName(name);
    open(choices);
  }

  return (
    <form className="stack" onSubmit={submit}>
      <fieldset>
        <legend>Scenario</legend>
        <div className="columns">
          {menu.scenarios.map((scenario) => (
            <label key={scenario.id} className="card stack tight">
              <span className="row">
                <input
                  type="radio"
                  name="scenario"
                  checked={choices.scenario === scenario.id}
                  onChange={() => choose(asWritten(scenario))}
                />
                <strong className="grow">{scenario.name}</strong>
                <span className="quiet small">
                  {scenario.table.width} × {scenario.table.depth}″
                </span>
              </span>
              <span className="quiet small">{scenario.briefing}</span>
            </label>
          ))}
        </div>
      </fieldset>
      <div className="columns">
        {choices.seats.map((who, seat) => (
          <SideFields
            key={seat}
            seat={seat}
            armies={menu.armies}
            army={choices.armies[seat] ?? ''}
            who={who}
            onArmy={(army) => choose({ armies: withArmy(menu, choices.armies, seat, army) })}
            onWho={(picked) => choose({ seats: choices.seats.with(seat, picked) })}
          />
        ))}
      </div>
      <div className="card columns">
        <div className="field">
          <label className="field">
            Game type
            <select value={choices.gameType} onChange={({ target }) => choose({ gameType: target.value as GameType })}>
              {menu.gameTypes.map(({ id, name: label }) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
            </select>
          </label>
          <span className="quiet small">{menu.gameTypes.find(({ id }) => id === choices.gameType)?.summary}</span>
        </div>
        <NameField name={name} onChange={setName} />
      </div>
      <Failure message={error} />
      <div>
        <button className="primary big" disabled={busy}>
          Open the table
        </button>
      </div>
    </form>
  );
}

export function NewTable() {
  const wanted = useSearchParams()[0].get('scenario');
  return (
    <Page title="New table">
      <WhenLoaded loaded={useLoaded(api.menu)} what="the scenarios">
        {(menu) => {
          const first = menu.scenarios.find(({ id }) => id === wanted) ?? menu.scenarios[0];
          return first && <Form menu={menu} first={first} />;
        }}
      </WhenLoaded>
    </Page>
  );
}
