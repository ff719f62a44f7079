import { unique } from '#shared/engine/collections';
import type { Theatre } from '#shared/formats/map';
import type { Options } from '#shared/formats/scenario';
import { listed } from '#shared/skirmish/figures';
import { choiceOf, choicesIn, SETTINGS, settingsIn } from '#shared/skirmish/setup/settings';
import type { SettingId, SettingKind } from '#shared/skirmish/setup/settings';
import { Explained, Pick, Switch } from '../../ui/fields';
import type { Side } from './choices';

/** Of the new-table page's props, only what the editor has too. */
interface SettingProps {
  scenario: { plan: { theatre: Theatre } };
  choices: { options: Options };
  sides: Side[];
  choose(changes: { options: Options }): void;
}

function SettingField({ id, scenario, choices: { options }, sides, choose }: SettingProps & { id: SettingId }) {
  const [{ name }, value] = [SETTINGS[id], options[id]];
  const set = (picked: typeof value) => choose({ options: { ...options, [id]: picked } });
  const needing = sides.flatMap(({ taken }) => (taken?.needs.some((need) => need === id) ? taken.name : []));
  if (needing.length > 0) {
    return (
      <Explained means={`It stays on for ${listed(unique(needing))}. ${choiceOf(id, true).means}`}>
        <fieldset disabled>
          <Switch label={name} on onChange={set} />
        </fieldset>
      </Explained>
    );
  }
  if (typeof value === 'boolean') {
    // Beside a box, the sentence says what ticking it does.
    return (
      <Explained means={choiceOf(id, true).means}>
        <Switch label={name} on={value} onChange={set} />
      </Explained>
    );
  }
  const offered = choicesIn(scenario.plan.theatre, id).map((choice) => [choice.name, choice.value] as const);
  return (
    <Explained means={choiceOf(id, value).means}>
      <Pick label={name} options={offered} value={value} onChange={set} />
    </Explained>
  );
}

export function SettingFields({ kind, ...props }: SettingProps & { kind: SettingKind }) {
  return settingsIn(props.scenario.plan.theatre)
    .filter((id) => SETTINGS[id].kind === kind)
    .map((id) => <SettingField key={id} id={id} {...props} />);
}
