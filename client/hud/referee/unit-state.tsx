import { useState } from 'react';
import { unique } from '#shared/engine/collections';
import { abilities } from '#shared/skirmish/abilities/all';
import { ALTITUDE_NAMES } from '#shared/skirmish/air/altitude';
import type { Altitude, Battle, Morale, Unit } from '#shared/skirmish/battle';
import { burning, ignite } from '#shared/skirmish/damage/fire';
import { abilitiesOf, anySays, effects } from '#shared/skirmish/hooks/ask';
import type { ListedRule } from '#shared/skirmish/hooks/rule';
import { MORALE_NAMES } from '#shared/skirmish/narration';
import type { Change, Figure } from '#shared/skirmish/referee/changes';
import { FIGURES, rangeOf } from '#shared/skirmish/referee/figures';
import { LONGEST_MARKER, whyNotRearrange } from '#shared/skirmish/referee/limits';
import { sightPose } from '#shared/skirmish/sight/facing';
import { isRiding } from '#shared/skirmish/space/space-rules';
import { typeOf } from '#shared/skirmish/types/all';
import { inSpace, sheetOf } from '#shared/skirmish/units';
import { carriedBy } from '#shared/skirmish/weapons';
import { useWholeBattle } from '../../battle/stage';
import { NumberField, Pick, Switch } from '../../ui/fields';
import { headingsAround } from './headings';
import { MotionForm } from '../../session/hud/motion-form';
import { amending } from '../../battle/amending';

const MORALE = Object.entries(MORALE_NAMES).map(([morale, name]) => [name, morale as Morale] as const);
const ALTITUDES = Object.entries(ALTITUDE_NAMES).map(([altitude, name]) => [name, altitude as Altitude] as const);
const PILOT_FIGURES: Figure[] = ['health', 'mind'];
const AMMUNITION = Object.entries({ Loaded: 'loaded', Empty: 'empty', 'Used up': 'spent' } as const);

/** The fields that now differ from the unit, each with the change that would make it so. */
function useDraft() {
  const [edits, setEdits] = useState<Record<string, { value: unknown; change: Change } | null>>({});
  return {
    changes: Object.values(edits).flatMap((edit) => edit?.change ?? []),
    field: <T,>(key: string, now: T, changeTo: (value: T) => Change) => ({
      value: (edits[key] ? edits[key].value : now) as T,
      onChange: (value: T) => setEdits({ ...edits, [key]: value === now ? null : { value, change: changeTo(value) } }),
    }),
  };
}

/** One that comes of an ability is offered only to a unit with that ability, and fire only where it can catch. */
function effectsFor(battle: Battle, unit: Unit): ListedRule[] {
  const own = abilitiesOf(battle, unit).map(({ rule }) => rule.id);
  const foreign = [...abilities.values()].filter(({ id }) => !own.includes(id)).map(({ effect }) => effect);
  return [...effects.values()].filter(
    (rule) =>
      (!foreign.includes(rule) && (rule !== burning || ignite(battle, unit))) ||
      unit.effects.some(({ id }) => id === rule.id),
  );
}

/** Everything about a unit that a battle can change, as a form. */
export function UnitState({ unit }: { unit: Unit }) {
  const battle = useWholeBattle();
  const { changes, field } = useDraft();
  const { id, altitude, pose } = unit;
  const { crewed } = typeOf(battle, unit);
  const figures = (Object.keys(FIGURES) as Figure[]).filter((figure) => crewed || !PILOT_FIGURES.includes(figure));
  const aim = sightPose(unit).facing;
  const carried = carriedBy(battle, unit).map((weapon) => [weapon.name, weapon.id] as const);
  const { weapons, manual = [] } = sheetOf(battle, unit);
  // A token is how a manual ability gets into the log and onto the table.
  const markers = unique([...manual.map(({ name }) => name.slice(0, LONGEST_MARKER).trim()), ...unit.markers]);
  const guns = weapons.filter(({ kind }) => kind === 'ranged');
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
        {figures.map(figureField)}
        {crewed && (
          <Pick
            label="Morale"
            options={MORALE}
            {...field('morale', unit.morale, (morale) => ({ type: 'morale', unit: id, morale }))}
          />
        )}
        {altitude && !whyNotRearrange(battle.prompt) && (
          <Pick
            label="Altitude"
            options={ALTITUDES}
            {...field('altitude', altitude, (to) => ({ type: 'altitude', unit: id, altitude: to }))}
          />
        )}
        {inSpace(battle) && !isRiding(unit) && (
          <Pick
            label="Drift"
            options={[['stopped', null], ...headingsAround(pose.facing, unit.drift)]}
            {...field('drift', unit.drift, (heading) => ({ type: 'drift', unit: id, heading }))}
          />
        )}
        {anySays(battle, unit, 'hasTurret', {}) && (
          <Pick
            label="Turret"
            options={headingsAround(pose.facing, aim)}
            {...field('turret', aim, (facing) => ({ type: 'turret', unit: id, facing }))}
          />
        )}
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
        {effectsFor(battle, unit).map(({ id: effect, name }) =>
          tokenField(
            `effect ${effect}`,
            name,
            unit.effects.some((held) => held.id === effect),
            (on) => ({ type: 'effect', unit: id, effect, on }),
          ),
        )}
        {markers.map((text) =>
          tokenField(`marker ${text}`, text, unit.markers.includes(text), (on) => ({
            type: 'marker',
            unit: id,
            text,
            on,
          })),
        )}
      </div>
      <label className="field">
        Add a token of your own
        <input
          dir="auto"
          maxLength={LONGEST_MARKER}
          placeholder="Such as Has the plans"
          value={marker.value}
          onChange={({ target }) => marker.onChange(target.value.trimStart())}
        />
      </label>
    </MotionForm>
  );
}
