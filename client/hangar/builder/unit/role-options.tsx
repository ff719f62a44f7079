import { range } from '#shared/engine/collections';
import { abilities } from '#shared/skirmish/abilities/all';
import { COMMAND_POINTS } from '#shared/skirmish/armies/bill';
import { priceOfChoice } from '#shared/skirmish/armies/editing/pricing';
import { commandoTraining } from '#shared/skirmish/armies/upgrades';
import { counted, listed, signed } from '#shared/skirmish/figures';
import { unitTypes } from '#shared/skirmish/types/all';
import { GLOSSARY } from '../../../hud/glossary';
import { Pick } from '../../../ui/fields';
import { type Editing, useBuilding } from '../building';
import { Option, OptionGroup } from '../option';

/** What has no price is not on offer to this unit. */
export function RoleOptions({ unit, profile, sheet, change }: Editing) {
  const { content } = useBuilding();
  const priceOf = (key: 'commander' | 'sd' | 'commando') =>
    priceOfChoice(unit, content, { [key]: true }, { [key]: false });
  const [sd, commando] = [priceOf('sd'), priceOf('commando')];
  const { launcher } = profile;
  const swarmsOf = (swarms: number) =>
    swarms === 0
      ? 'None'
      : `${counted(swarms, 'swarm')} (${signed(priceOfChoice(unit, content, { swarms }, { swarms: 0 }) ?? 0)})`;

  return (
    <OptionGroup title="Role">
      <Option
        name="Commander"
        points={priceOf('commander') || undefined}
        on={unit.commander}
        onChange={(commander) => change({ commander })}
      >
        {GLOSSARY.commander}{' '}
        {!sheet.tags.includes('command') &&
          `Without the Command tag, it takes a ranked pilot and ${COMMAND_POINTS} points.`}
      </Option>
      {sd !== undefined && profile.type !== 'sd' && (
        <Option name="SD version" points={sd} on={Boolean(unit.sd)} onChange={(on) => change({ sd: on || undefined })}>
          {unitTypes.sd.summary}
        </Option>
      )}
      {commando !== undefined && (
        <Option
          name="Commandos"
          points={commando}
          on={Boolean(unit.commando)}
          onChange={(on) => change({ commando: on || undefined })}
        >
          Gains {listed(commandoTraining(profile).flatMap((id) => abilities.get(id)?.name ?? []))}.
        </Option>
      )}
      {launcher && (
        <Pick
          label="Swarms"
          options={range(launcher.capacity + 1).map((swarms) => [swarmsOf(swarms), swarms])}
          value={unit.swarms ?? launcher.capacity}
          onChange={(swarms) => change({ swarms })}
        />
      )}
    </OptionGroup>
  );
}
