import { useMemo, useState, type FormEvent } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { GameType } from '#shared/formats/scenario';
import type { Menu } from '#shared/protocol/responses';
import { loadHangar } from '../../hangar/loading';
import { flush } from '../../hangar/saving';
import { api } from '../../net/api';
import { keepName, playerName } from '../../net/identity';
import { Explained, Pick, Switch } from '../../ui/fields';
import { NameField } from '../../ui/name-field';
import { Page } from '../../ui/page';
import { Failure, WhenLoaded } from '../../ui/states';
import { useLoaded } from '../../ui/use-loaded';
import { useShelf } from '../armies/offers';
import { BattlefieldPlan } from '../battlefield-plan';
import { factsOf } from '../scenario-groups';
import { useOpenTable } from '../use-open-table';
import { movedTo, type Choices, type ChoicesProps } from './choices';
import { settle, whyNotOpen } from './dealing';
import { LimitField } from './limit-field';
import { openingFor, type Opening } from './opening';
import { ScenarioPicker } from './scenario-picker';
import { SeatRows } from './seat-rows';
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

function Form({ menu, first }: { menu: Menu; first: Opening }) {
  const [wishes, setWishes] = useState(first.wishes);
  const [name, setName] = useState(playerName() ?? '');
  const { open, busy, error } = useOpenTable();
  const shelf = useShelf();
  const scenario = menu.scenarios.find(({ id }) => id === wishes.scenario) ?? first.scenario;
  const { choices, sides } = useMemo(() => settle(wishes, scenario, shelf), [wishes, scenario, shelf]);
  const props = {
    menu,
    scenario,
    choices,
    sides,
    choose: (changes: Partial<Choices>) => setWishes({ ...wishes, ...changes }),
  };
  const obstacle = whyNotOpen(props);

  function submit(event: FormEvent) {
    event.preventDefault();
    keepName(name);
    open({ ...choices, armies: sides.flatMap(({ taken }) => taken?.pick ?? []), lobby: true }, flush);
  }

  return (
    <form className="new-table" onSubmit={submit}>
      <ScenarioPicker menu={menu} picked={scenario} onPick={(picked) => setWishes(movedTo(picked, wishes))} />
      <div className="stack">
        <Overview {...props} />
        <section className="card stack">
          <h2>Sides</h2>
          <LimitField {...props} />
          <SeatRows {...props} />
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
            <output className="warning grow">{obstacle}</output>
            <button className="primary big" disabled={busy || obstacle !== undefined}>
              Open the table
            </button>
          </div>
        </div>
      </div>
    </form>
  );
}

async function loadChoices(): Promise<Menu> {
  const [menu] = await Promise.all([api.menu(), loadHangar()]);
  return menu;
}

function Start({ menu }: { menu: Menu }) {
  const [search] = useSearchParams();
  const first = openingFor(menu, useShelf(), search.get('scenario'), search.get('army'));
  return (
    <>
      <Failure message={first.missing} />
      <Form menu={menu} first={first} />
    </>
  );
}

export default function NewTable() {
  return (
    <Page title="New table">
      <WhenLoaded loaded={useLoaded(loadChoices)} what="the scenarios">
        {(menu) => <Start menu={menu} />}
      </WhenLoaded>
    </Page>
  );
}
