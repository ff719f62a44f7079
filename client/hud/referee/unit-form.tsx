import { useState } from 'react';
import type { Unit } from '#shared/skirmish/battle';
import { whyNotRearrange } from '#shared/skirmish/referee/limits';
import { typeOf } from '#shared/skirmish/types/all';
import { fielded, findUnit, isFielded, isInPlay, nameOf } from '#shared/skirmish/units';
import { useFocus } from '../../battle/focus';
import { startPlacing } from '../../battle/steering';
import { useWholeBattle } from '../../battle/stage';
import { usePendingAttack } from '../../table/overlays/recalled';
import { Pick } from '../../ui/fields';
import { ONE_CLICK } from '../../ui/one-click';
import { openDialog } from '../../session/hud/dialogs/open-dialog';
import { submitMotion } from '../../session/hud/motion-form';
import { UnitState } from './unit-state';

function Whereabouts({ unit }: { unit: Unit }) {
  const battle = useWholeBattle();
  const objection = whyNotRearrange(battle.prompt);
  const isLast = battle.units
    .filter((each) => each.seat === unit.seat && isInPlay(each) && typeOf(battle, each).crewed)
    .every(({ id }) => id === unit.id);
  const [warned, setWarned] = useState(false);
  const remove = (status: 'destroyed' | 'withdrawn') =>
    isLast && !warned
      ? setWarned(true)
      : submitMotion({ type: 'amend', amendment: [{ type: 'remove', unit: unit.id, status }] });
  function place() {
    openDialog(null);
    startPlacing(unit);
  }
  if (objection) return <p className="quiet small">{objection.refused}</p>;
  return (
    <div className="row tight fill" {...ONE_CLICK}>
      <button onClick={place}>{isFielded(unit) ? 'Put it anywhere…' : 'Put it back on the field…'}</button>
      {isFielded(unit) && <button onClick={() => remove('withdrawn')}>Withdraw it</button>}
      {isFielded(unit) && <button onClick={() => remove('destroyed')}>Destroy it</button>}
      {warned && (
        <p role="alert" className="warning">
          It is its side’s last unit, so this {battle.sides.length > 2 ? 'puts that side out' : 'ends the match'} for
          good. Press again to go on.
        </p>
      )}
    </div>
  );
}

export function UnitForm() {
  const battle = useWholeBattle();
  const [picked, setPicked] = useState(useFocus.getState().selected);
  const attack = usePendingAttack();
  const hit = attack?.type === 'attack' ? attack.plan.target : null;
  const unit = findUnit(battle, picked ?? hit) ?? fielded(battle)[0] ?? battle.units[0];
  const options = battle.units.map(
    (each) => [`${nameOf(battle, each)}${isFielded(each) ? '' : ` (${each.status})`}`, each.id] as const,
  );
  if (!unit) return null;
  return (
    <>
      <Pick label="Unit" options={options} value={unit.id} onChange={setPicked} />
      <Whereabouts key={`where ${unit.id}`} unit={unit} />
      {isFielded(unit) && <UnitState key={unit.id} unit={unit} />}
    </>
  );
}
