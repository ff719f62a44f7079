import { useMemo } from 'react';
import { gameTypeSchema, MOST_ROUNDS, scenarioSchema, type ScenarioWithMap } from '#shared/formats/scenario';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { RequiredName } from '../../../hangar/builder/live-fields';
import { useShelf } from '../../../pages/armies/offers';
import { SettingFields } from '../../../pages/new-table/setting-fields';
import { Explained, Pick, Switch } from '../../../ui/fields';
import { useDesk } from '../../desk';
import { AXES, NumberInput } from '../number-input';
import { takenBy } from './forces';

const LONGEST_BRIEFING = scenarioSchema.shape.briefing.unwrap().maxLength ?? undefined;
const USUAL_ROLL = 3;

interface FieldsProps {
  scenario: ScenarioWithMap;
  set(changes: Partial<ScenarioWithMap>, merge?: string): void;
}

function Length({ scenario: { gameType, rounds }, set }: FieldsProps) {
  const rule = GAME_TYPES[gameType].rounds;
  if (!rule) return null;
  return (
    <>
      <Switch
        label={`Set the rounds, in place of D6+${rule.plus}`}
        on={rounds !== undefined}
        onChange={(on) => set({ rounds: on ? rule.plus + USUAL_ROLL : undefined })}
      />
      {rounds !== undefined && (
        <NumberInput
          label={rule.are === 'length' ? 'Rounds to play' : 'Rounds to hold the objective'}
          range={[1, MOST_ROUNDS]}
          whole
          value={rounds}
          onChange={(typed) => set({ rounds: typed }, 'rounds')}
        />
      )}
    </>
  );
}

function Objective({ scenario: { objective, map }, set }: FieldsProps) {
  const { width, depth } = map.table;
  const [x, z] = objective ?? [width / 2, depth / 2];
  const put = (...at: [number, number]) => set({ objective: at }, 'objective');
  return (
    <>
      <div className="editor-columns">
        <NumberInput label="Objective X" range={[0, width]} value={x} onChange={(to) => put(to, z)} />
        <NumberInput label="Objective Z" range={[0, depth]} value={z} onChange={(to) => put(x, to)} />
      </div>
      <p className="small quiet">{AXES}</p>
      {objective && <button onClick={() => set({ objective: undefined })}>Centre the objective</button>}
    </>
  );
}

export function ScenarioPanel() {
  const { scenario, change } = useDesk();
  const shelf = useShelf();
  const { name, briefing, gameType, rounds, options, map } = scenario;
  const set: FieldsProps['set'] = (changes, merge) => change({ ...scenario, ...changes }, merge);
  const sides = useMemo(
    () => scenario.sides.map((side) => ({ offers: [], taken: takenBy(scenario, side, shelf) })),
    [scenario, shelf],
  );
  const settings = { scenario: { plan: map.table }, choices: { options }, sides, choose: set };
  return (
    <>
      <RequiredName label="Name" value={name} onChange={(to) => set({ name: to, map: { ...map, name: to } }, 'name')} />
      <label className="field">
        Briefing
        <textarea
          dir="auto"
          rows={5}
          maxLength={LONGEST_BRIEFING}
          placeholder="What the players read before they begin"
          value={briefing}
          onChange={({ target }) => set({ briefing: target.value }, 'briefing')}
        />
      </label>
      <h3>The battle</h3>
      <Explained means={GAME_TYPES[gameType].summary}>
        <Pick
          label="Game type"
          options={gameTypeSchema.options.map((id) => [GAME_TYPES[id].name, id])}
          value={gameType}
          onChange={(picked) => set({ gameType: picked, rounds: GAME_TYPES[picked].rounds ? rounds : undefined })}
        />
      </Explained>
      <Length {...{ scenario, set }} />
      {gameType === 'objective' && <Objective {...{ scenario, set }} />}
      <SettingFields kind="condition" {...settings} />
      <h3>Optional rules</h3>
      <SettingFields kind="optional-rule" {...settings} />
      <h3>Where the book is unclear</h3>
      <SettingFields kind="ruling" {...settings} />
    </>
  );
}
