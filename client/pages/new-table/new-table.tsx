import { useMemo, useState, type FormEvent } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { GameType } from '#shared/formats/scenario';
import type { Menu } from '#shared/protocol/responses';
import { aimOf } from '#shared/skirmish/victory/aim';
import { loadHangar } from '../../hangar/loading';
import { flush } from '../../hangar/saving';
import { api } from '../../net/api';
import { keepName, playerName } from '../../net/identity';
import { ChosenLevel } from '../../ui/chosen-level';
import { Explained, Pick, Switch } from '../../ui/fields';
import { Page } from '../../ui/page';
import { Failure, WhenLoaded } from '../../ui/states';
import { useLoaded } from '../../ui/use-loaded';
import { useShelf } from '../armies/offers';
import { BattlefieldPlan } from '../battlefield-plan';
import { factsOf } from '../scenario-groups';
import { useOpenTable } from '../use-open-table';
import { movedTo, pickOf, type Choices, type ChoicesProps } from './choices';
import { settle, whyNotOpen } from './dealing';
import { FormLinks } from './form-links';
import { LimitField } from './limit-field';
import { Opener } from './opener';
import { openingFor, type Opening } from './opening';
import { useWithOwnScenarios } from './own-scenarios';
import { ScenarioPicker } from './scenario-picker';
import { SeatRows } from './seat-rows';
import { SettingFields } from './setting-fields';
import './new-table.css';

function Overview({ scenario, choices: { rollTerrain } }: ChoicesProps) {
  const { id, inHangar, name, briefing, plan } = scenario;
  return (
    <section className="card overview" aria-label="The scenario">
      <BattlefieldPlan plan={rollTerrain ? { ...plan, pieces: [] } : plan} />
      <div className="stack tight grow">
        <h2>{name}</h2>
        <p className="small">
          {factsOf(scenario)} · {plan.width} × {plan.depth}″
        </p>
        <p className="quiet">{briefing}</p>
        {inHangar ? (
          <Link href={`/hangar/scenarios/${id}`}>Open it in the editor</Link>
        ) : (
          <Link href={`/scenarios/${id}`}>Look it over in 3D</Link>
        )}
      </div>
    </section>
  );
}

/** Rolled terrain would hardly ever hide every zone from every other. */
const canRollTerrain = (gameType: GameType) => gameType !== 'battle-royale';

function BattleFields(props: ChoicesProps) {
  const { menu, scenario, choices, choose } = props;
  const gameTypes = menu.gameTypes.filter(({ id }) => scenario.allows.gameTypes.includes(id));
  const rounds = choices.gameType === scenario.asWritten.gameType ? scenario.asWritten.rounds : undefined;
  return (
    <div className="pairs">
      <Explained means={aimOf({ gameType: choices.gameType, rounds })}>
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
  // Both are kept as they were picked, so that an edit in another tab cannot leave the form with too few sides.
  const [{ scenario, wishes }, setPicked] = useState<Omit<Opening, 'missing'>>(first);
  const [name, setName] = useState(playerName() ?? '');
  const { open, busy, error } = useOpenTable();
  const shelf = useShelf();
  const { choices, sides } = useMemo(() => settle(wishes, scenario, shelf), [wishes, scenario, shelf]);
  const props = {
    menu,
    scenario,
    choices,
    sides,
    choose: (changes: Partial<Choices>) => setPicked({ scenario, wishes: { ...wishes, ...changes } }),
  };
  const obstacle = whyNotOpen(props);

  function submit(event: FormEvent) {
    event.preventDefault();
    keepName(name);
    open(
      { ...choices, scenario: pickOf(scenario), armies: sides.flatMap(({ taken }) => taken?.pick ?? []), lobby: true },
      flush,
    );
  }

  return (
    <form className="new-table" onSubmit={submit}>
      <ScenarioPicker
        menu={menu}
        picked={scenario}
        onPick={(picked) => setPicked({ scenario: picked, wishes: movedTo(picked, wishes) })}
      />
      <div className="stack">
        <Overview {...props} />
        <section className="card stack">
          <h2>Sides</h2>
          <LimitField {...props} />
          <SeatRows {...props} />
          {choices.seats.includes('computer') && (
            <div className="pairs">
              <ChosenLevel />
            </div>
          )}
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
        <Opener name={name} onName={setName} obstacle={obstacle} busy={busy} error={error} />
      </div>
    </form>
  );
}

async function loadChoices(): Promise<Menu> {
  const [menu] = await Promise.all([api.menu(), loadHangar()]);
  return menu;
}

function Start({ builtIn }: { builtIn: Menu }) {
  const menu = useWithOwnScenarios(builtIn);
  const [search] = useSearchParams();
  const first = openingFor(menu, useShelf(), search);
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
      <FormLinks current="skirmish" />
      <WhenLoaded loaded={useLoaded(loadChoices)} what="the scenarios">
        {(menu) => <Start builtIn={menu} />}
      </WhenLoaded>
    </Page>
  );
}
