import { useState } from 'react';
import type { Unit } from '#shared/skirmish/battle';
import { whyNotRearrange } from '#shared/skirmish/referee/limits';
import { findUnit, isFielded, nameOf } from '#shared/skirmish/units';
import { useFocus } from '../../battle/focus';
import { startPlacing } from '../../battle/intents';
import { useWholeBattle } from '../../battle/stage';
import { Pick } from '../../ui/fields';
import { openDialog } from '../dialogs/open-dialog';
import { submitMotion } from './motion-form';
import { UnitState } from './unit-state';

function Whereabouts({ unit }: { unit: Unit }) {
  const objection = whyNotRearrange(useWholeBattle().prompt);
  const remove = (status: 'destroyed' | 'withdrawn') =>
    submitMotion({ type: 'amend', amendment: [{ type: 'remove', unit: unit.id, status }] });
  function place() {
    openDialog(null);
    startPlacing(unit);
  }
  if (objection) return <p className="quiet small">{objection.refused}</p>;
  return (
    <div className="row tight fill">
      <button onClick={place}>{isFielded(unit) ? 'Put it anywhere…' : 'Put it back on the field…'}</button>
      {isFielded(unit) && <button onClick={() => remove('withdrawn')}>Withdraw it</button>}
      {isFielded(unit) && <button onClick={() => remove('destroyed')}>Destroy it</button>}
    </div>
  );
}

export function UnitForm() {
  const battle = useWholeBattle();
  const [picked, setPicked] = useState(useFocus.getState().selected);
  const unit = findUnit(battle, picked) ?? battle.units[0];
  const options = battle.units.map(
    (each) => [`${nameOf(battle, each)}${isFielded(each) ? '' : ` (${each.status})`}`, each.id] as const,
  );
  if (!unit) return null;
  return (
    <>
      <Pick label="Unit" options={options} value={unit.id} onChange={setPicked} />
      <Whereabouts unit={unit} />
      {isFielded(unit) && <UnitState key={unit.id} unit={unit} />}
    </>
  );
}
