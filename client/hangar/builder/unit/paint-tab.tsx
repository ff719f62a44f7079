import { patched } from '#shared/skirmish/armies/editing/units';
import { PaintPicker } from '../../preview/paint-picker';
import { type Editing, useBuilding } from '../building';
import { OptionalName } from '../live-fields';
import { Option, OptionGroup } from '../option';

export function PaintTab({ unit, profile, sheet, change }: Editing) {
  const { army, edit } = useBuilding();
  const shown = sheet.miniature.paint;
  return (
    <>
      <OptionalName
        label="Unit name"
        value={unit.name}
        placeholder={profile.name}
        onChange={(name) => change({ name }, 'name')}
      />
      <OptionGroup title="This unit">
        <Option
          name="Paint this unit"
          on={Boolean(unit.paint)}
          onChange={(on) => change({ paint: on ? shown : undefined })}
        >
          Otherwise it wears {army.paint ? 'the army’s' : 'its profile’s'} colours.
        </Option>
        {unit.paint && <PaintPicker paint={unit.paint} onChange={(paint) => change({ paint }, 'paint')} />}
      </OptionGroup>
      <OptionGroup title="The whole army">
        <Option
          name="Paint the army"
          on={Boolean(army.paint)}
          onChange={(on) => edit(patched(army, { paint: on ? shown : undefined }))}
        >
          For every unit that has no paint of its own.
        </Option>
        {army.paint && <PaintPicker paint={army.paint} onChange={(paint) => edit({ ...army, paint }, 'army paint')} />}
      </OptionGroup>
    </>
  );
}
