import { patched } from '#shared/formats/patched';
import { PaintPicker } from '../../preview/paint-picker';
import { type Editing, useBuilding } from '../building';
import { OptionalName } from '../live-fields';
import { OptionGroup } from '../option';
import { OwnModel } from './own-model';

export function PaintTab({ unit, profile, sheet, change }: Editing) {
  const { army, edit } = useBuilding();
  return (
    <>
      <OptionalName
        label="Unit name"
        value={unit.name}
        placeholder={profile.name}
        onChange={(name) => change({ name }, 'name')}
      />
      <OwnModel {...{ unit, profile, sheet, change }} />
      <OptionGroup title="This unit’s paint">
        <PaintPicker paint={sheet.miniature.paint} onChange={(paint) => change({ paint }, 'paint')} />
        <p className="row small quiet">
          <span className="grow">
            It wears {unit.paint ? 'its own' : army.paint ? 'the army’s' : 'its profile’s'} colours.
          </span>
          <button disabled={!unit.paint} onClick={() => change({ paint: undefined })}>
            Strip the unit’s paint
          </button>
        </p>
      </OptionGroup>
      <OptionGroup title="The army’s paint">
        <PaintPicker
          paint={army.paint ?? profile.miniature.paint}
          onChange={(paint) => edit({ ...army, paint }, 'army paint')}
        />
        <p className="row small quiet">
          <span className="grow">{army.paint ? 'On' : 'Pick colours for'} every unit with none of its own.</span>
          <button disabled={!army.paint} onClick={() => edit(patched(army, { paint: undefined }))}>
            Strip the army’s paint
          </button>
        </p>
      </OptionGroup>
    </>
  );
}
