import {
  foundGroup,
  groupsOf,
  joinGroup,
  kindOfGroup,
  makeLeader,
  mayBeMadeLeader,
  renameGroup,
} from '#shared/skirmish/armies/editing/grouping';
import { priceOfChoice } from '#shared/skirmish/armies/editing/pricing';
import { GLOSSARY } from '../../../hud/glossary';
import { Pick } from '../../../ui/fields';
import { type Editing, useBuilding } from '../building';
import { RequiredName } from '../live-fields';
import { Option, OptionGroup } from '../option';

export function GroupOptions({ place, unit, sheet, change }: Editing) {
  const { army, content, edit } = useBuilding();
  const { group, leader = false } = unit;
  const [kind, groups] = [kindOfGroup(sheet), groupsOf(army)];
  // A file may have grouped a unit that cannot be, and it needs a way out.
  if (!kind && group === undefined && !leader) return null;
  return (
    <OptionGroup title="Platoon or squadron">
      <div className="field-row">
        <Pick<string | undefined>
          label="Member of"
          options={[['None', undefined], ...groups.map((name) => [name, name] as const)]}
          value={group}
          onChange={(name) => edit(joinGroup(army, place, name))}
        />
        {kind && <button onClick={() => edit(foundGroup(army, place, sheet))}>New {kind.toLowerCase()}</button>}
      </div>
      {group !== undefined && (
        <RequiredName
          label="Group name"
          value={group}
          taken={groups.filter((name) => name !== group)}
          onChange={(name) => edit(renameGroup(army, group, name), `group ${place}`)}
        />
      )}
      {(leader || (group !== undefined && mayBeMadeLeader(sheet))) && (
        <Option
          name="Leader"
          points={priceOfChoice(unit, content, { leader: true }, { leader: false })}
          on={leader}
          onChange={(on) => (on ? edit(makeLeader(army, place)) : change({ leader: undefined }))}
        >
          {GLOSSARY.leader}
        </Option>
      )}
    </OptionGroup>
  );
}
