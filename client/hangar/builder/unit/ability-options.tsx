import type { AbilityTaken, ManualAbility } from '#shared/formats/profile';
import { abilities } from '#shared/skirmish/abilities/all';
import { priceOfChoice } from '#shared/skirmish/armies/editing/pricing';
import { toggled } from '#shared/skirmish/armies/editing/units';
import { mayLeaveOff } from '#shared/skirmish/armies/gains';
import { type Editing, useBuilding } from '../building';
import { Option, OptionGroup } from '../option';

function AbilityOption({ listed, unit, change }: Editing & { listed: AbilityTaken | ManualAbility }) {
  const { content } = useBuilding();
  const { id, optional } = listed;
  const isManual = 'text' in listed;
  const rule = isManual ? { name: listed.name, summary: listed.text } : abilities.get(id);
  const isFixed = !optional && (isManual || !mayLeaveOff(listed));

  // An optional ability is listed to take it, and any other to leave it off.
  const key = optional ? 'abilities' : 'without';
  const on = Boolean(unit[key]?.includes(id)) === Boolean(optional);
  const ids = toggled(unit[key], id);
  const flip = { [key]: ids.length > 0 ? ids : undefined };
  const price = on ? priceOfChoice(unit, content, {}, flip) : priceOfChoice(unit, content, flip, {});

  return (
    <Option
      name={rule?.name ?? id}
      mark={isManual ? 'Manual' : optional && 'Optional'}
      points={isFixed ? undefined : price}
      on={on}
      disabled={isFixed}
      onChange={() => change(flip)}
    >
      {rule?.summary} {isManual && 'The players carry this out themselves, in referee mode.'}
      {!optional && !on && <span className="warning">Left off, which needs the table’s agreement.</span>}
    </Option>
  );
}

export function AbilityOptions(editing: Editing) {
  const { abilities: enforced, manual = [] } = editing.profile;
  if (enforced.length + manual.length === 0) return null;
  return (
    <OptionGroup title="Abilities">
      {[...enforced, ...manual].map((listed, index) => (
        <AbilityOption key={index} listed={listed} {...editing} />
      ))}
    </OptionGroup>
  );
}
