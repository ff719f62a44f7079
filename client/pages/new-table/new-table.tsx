import { useState, type FormEvent } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { GameType } from '#shared/formats/scenario';
import type { Menu, ScenarioSummary } from '#shared/protocol/responses';
import { api } from '../../net/api';
import { keepName, playerName } from '../../net/identity';
import { Explained, Pick, Switch } from '../../ui/fields';
import { NameField } from '../../ui/name-field';
import { Page } from '../../ui/page';
import { Failure, WhenLoaded } from '../../ui/states';
import { useLoaded } from '../../ui/use-loaded';
import { BattlefieldPlan } from '../battlefield-plan';
import { factsOf, FIRST_SCENARIO } from '../scenario-groups';
import { useOpenTable } from '../use-open-table';
import { startingChoices, type Choices, type ChoicesProps } from './choices';
import { ScenarioPicker } from './scenario-picker';
import { LimitField, SeatRows } from './seat-rows';
import { SettingFields } from './setting-fields';
import './new-table.css';

function Overview({ scenario, choices: { rollTerrain } }: ChoicesProps) {
  const { id, name, briefing, plan } = scenario;
  return (
    <section className="card overview" aria-label="The scenario">
      <BattlefieldPlan plan={rollTerrain ? { ...plan, pieces: [] } : plan} />
      <div className="stack tight grow">
        <h2>{name}</h2>
        <p className="small">
          {factsOf(scenario)} · {plan.width} × {plan.depth}″
        </p>
        <p className="quiet">{briefing}</p>
        <Link href={`/scenarios/${id}`}>Look it over in 3D</Link>
      </div>
    </section>
  );
}

/** Rolled terrain would hardly ever hide every zone from every other. */
const canRollTerrain = (gameType: GameType) => gameType !== 'battle-royale';

function BattleFields(props: ChoicesProps) {
  const { menu, scenario, choices, choose } = props;
  const gameTypes = menu.gameTypes.filter(({ id }) => scenario.allows.gameTypes.includes(id));
  return (
    <div className="pairs">
      <Explained means={gameTypes.find(({ id }) => id === choices.gameType)?.summary}>
        <Pick
          label="Game type"
          options={gameTypes.map(({ id, name }) => [name, id])}
          value={choices.gameType}
          onChange={(gameType) => choose({ gameType, rollTerrain: choices.rollTerrain && canRollTerrain(gameType) })}
        />
      </Explained>
      <SettingFields kind="condition" {...props} />
      {canRollTerrain(choices.gameType) && (
        <Explained means="Dice lay out a new battlefield of the same size as the table opens.">
          <Switch
            label="Roll the terrain"
            on={choices.rollTerrain}
            onChange={(rollTerrain) => choose({ rollTerrain })}
          />
        </Explained>
      )}
    </div>
  );
}

function Form({ menu, first }: { menu: Menu; first: ScenarioSummary }) {
  const [choices, setChoices] = useState(startingChoices(first));
  const [name, setName] = useState(playerName() ?? '');
  const { open, busy, error } = useOpenTable();
  const scenario = menu.scenarios.find(({ id }) => id === choices.scenario) ?? first;
  const props = {
    menu,
    scenario,
    choices,
    choose: (changes: Partial<Choices>) => setChoices({ ...choices, ...changes }),
  };

  function submit(event: FormEvent) {
    event.preventDefault();
    keepName(name);
    open(choices);
  }

  return (
    <form className="new-table" onSubmit={submit}>
      <ScenarioPicker
        menu={menu}
        picked={scenario}
        onPick={(picked) => setChoices(startingChoices(picked, choices.seats))}
      />
      <div className="stack">
        <Overview {...props} />
        <section className="card stack">
          <h2>Sides</h2>
          <SeatRows {...props} />
          <div className="pairs">
            <LimitField {...props} />
          </div>
        </section>
        <section className="card stack">
          <h2>The battle</h2>
          <BattleFields {...props} />
        </section>
        <section className="card stack">
          <h2>Optional rules</h2>
          <div className="pairs">
            <SettingFields kind="optional-rule" {...props} />
          </div>
        </section>
        <section className="card stack">
          <h2>Where the book is unclear</h2>
          <div className="pairs">
            <SettingFields kind="ruling" {...props} />
          </div>
        </section>
        <div className="card stack opener">
          <Failure message={error} />
          <div className="row">
            <NameField name={name} onChange={setName} />
            <button className="primary big" disabled={busy}>
              Open the table
            </button>
          </div>
        </div>
      </div>
    </form>
  );
}

export default function NewTable() {
  const wanted = useSearchParams()[0].get('scenario');
  return (
    <Page title="New table">
      <WhenLoaded loaded={useLoaded(api.menu)} what="the scenarios">
        {(menu) => {
          const [first] = [wanted, FIRST_SCENARIO].flatMap((name) => menu.scenarios.filter(({ id }) => id === name));
          return first && <Form menu={menu} first={first} />;
        }}
      </WhenLoaded>
    </Page>
  );
}
