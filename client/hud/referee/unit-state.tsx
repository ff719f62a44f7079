import { useState } from 'react';
import type { Morale, Unit } from '#shared/skirmish/battle';
import { effects } from '#shared/skirmish/hooks/ask';
import { MORALE_NAMES } from '#shared/skirmish/narration';
import type { Change, Figure } from '#shared/skirmish/referee/changes';
import { FIGURES, rangeOf } from '#shared/skirmish/referee/figures';
import { LONGEST_MARKER } from '#shared/skirmish/referee/limits';
import { sheetOf } from '#shared/skirmish/units';
import { carriedBy } from '#shared/skirmish/weapons';
import { useWholeBattle } from '../../battle/stage';
import { NumberField, Pick, Switch } from '../../ui/fields';
import { amending, MotionForm } from './motion-form';

const MORALE = Object.entries(MORALE_NAMES).map(([morale, name]) => [name, morale as Morale] as const);
const AMMUNITION = Object.entries({ Loaded: 'loaded', Empty: 'empty', 'Used up': 'spent' } as const);

/** The fields that now differ from the unit, each with the change that would make it so. */
function useDraft() {
  const [edits, setEdits] = useState<Record<string, { value: unknown; change: Change } | null>>({});
  return {
    changes: Object.values(edits).flatMap((edit) => edit?.change ?? []),
    field: <T,>(key: string, now: T, changeTo: (value: T) => Change) => ({
      value: (edits[key]?.value ?? now) as T,
      onChange: (value: T) => setEdits({ ...edits, [key]: value === now ? null : { value, change: changeTo(value) } }),
    }),
  };
}

/** Everything about a unit that a battle can change, as a form. */
export function UnitState({ unit }: { unit: Unit }) {
  const battle = useWholeBattle();
  const { changes, field } = useDraft();
  const { id } = unit;
  const carried = carriedBy(battle, unit).map((weapon) => [weapon.name, weapon.id] as const);
  const guns = sheetOf(battle, unit).weapons.filter(({ kind }) => kind === 'ranged');
  const marker = field('new marker', '', (text) => ({ type: 'marker', unit: id, text, on: true }));

  function figureField(figure: Figure) {
    const [{ name, read }, range] = [FIGURES[figure], rangeOf(battle, unit, figure)];
    const edited = field(figure, read(unit), (value) => ({ type: 'figure', unit: id, figure, value }));
    return range[0] < range[1] && <NumberField key={figure} label={name} range={range} {...edited} />;
  }

  function tokenField(key: string, label: string, held: boolean, changeTo: (on: boolean) => Change) {
    const { value, onChange } = field(key, held, changeTo);
    return <Switch key={key} label={label} on={value} onChange={onChange} />;
  }

  return (
    <MotionForm motion={amending(changes)} deed="make these changes">
      <div className="form-grid">
        {(Object.keys(FIGURES) as Figure[]).map(figureField)}
        <Pick
          label="Morale"
          options={MORALE}
          {...field('morale', unit.morale, (morale) => ({ type: 'morale', unit: id, morale }))}
        />
        {carried.length > 1 && (
          <Pick
            label="In hand"
            options={carried}
            {...field('in hand', unit.inHand ?? '', (weapon) => ({ type: 'in-hand', unit: id, weapon }))}
          />
        )}
        {guns.map(({ id: weapon, name }) => (
          <Pick
            key={weapon}
            label={name}
            options={AMMUNITION}
            {...field<'loaded' | 'empty' | 'spent'>(
              `ammunition ${weapon}`,
              unit.ammunition[weapon] ?? 'loaded',
              (state) => ({ type: 'ammunition', unit: id, weapon, state }),
            )}
          />
        ))}
      </div>
      <div className="form-grid">
        {[...effects.values()].map(({ id: effect, name }) =>
          tokenField(
            `effect ${effect}`,
            name,
            unit.effects.some((held) => held.id === effect),
            (on) => ({ type: 'effect', unit: id, effect, on }),
          ),
        )}
        {unit.markers.map((text) =>
          tokenField(`marker ${text}`, text, true, (on) => ({ type: 'marker', unit: id, text, on })),
        )}
      </div>
      <label className="field">
        Add a token of your own
        <input
          dir="auto"
          maxLength={LONGEST_MARKER}
          placeholder="Such as On fire"
          value={marker.value}
          onChange={({ target }) => marker.onChange(target.value.trimStart())}
        />
      </label>
    </MotionForm>
  );
}
