import { STARTING_TEAMS } from '#shared/campaign/agree';
import type { CampaignOptions } from '#shared/campaign/war';
import { Explained, Switch } from '../../ui/fields';
import { PointsInput } from '../new-table/limit-field';
import { SettingFields } from '../new-table/setting-fields';

export const OPTION_TERMS = {
  historical: {
    name: 'Historical',
    means: `Each side brings as many Teams as the story needs, in place of ${STARTING_TEAMS}.`,
  },
  carriesMorale: {
    name: 'Morale lasts',
    means: 'A unit starts a battle as shaken as it left the last, until its Team has Aid.',
  },
};

export function OptionFields({
  options,
  onChange,
}: {
  options: CampaignOptions;
  onChange(options: CampaignOptions): void;
}) {
  const settings = {
    scenario: { plan: { theatre: 'planet' as const } },
    choices: { options: options.battle },
    sides: [],
    choose: (changes: { options: CampaignOptions['battle'] }) => onChange({ ...options, battle: changes.options }),
  };
  return (
    <section className="card stack" aria-label="Terms">
      <h2>Terms</h2>
      <div className="pairs">
        <Explained means="For each Team. The book suggests 1000 to 1500.">
          <PointsInput
            label="Points limit"
            value={options.limit}
            onChange={(limit) => onChange({ ...options, limit })}
          />
        </Explained>
        {(['historical', 'carriesMorale'] as const).map((id) => (
          <Explained key={id} means={OPTION_TERMS[id].means}>
            <Switch
              label={OPTION_TERMS[id].name}
              on={options[id]}
              onChange={(on) => onChange({ ...options, [id]: on })}
            />
          </Explained>
        ))}
      </div>
      <details>
        <summary>Optional rules and rulings, for every battle</summary>
        <div className="pairs">
          <SettingFields kind="optional-rule" {...settings} />
          <SettingFields kind="ruling" {...settings} />
        </div>
      </details>
    </section>
  );
}
