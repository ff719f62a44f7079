import { findUnit } from '#shared/skirmish/units';
import { useFocus } from '../battle/focus';
import { useMyPrompt } from '../battle/presenter';
import { useWholeBattle } from '../battle/stage';
import { Orders } from './orders';
import { Roster } from './roster';
import { UnitSheet } from './sheet/unit-sheet';

export function SidePanel() {
  const selected = findUnit(
    useWholeBattle(),
    useFocus((focus) => focus.selected),
  );
  const ordering = useMyPrompt()?.kind === 'orders';
  return (
    <div className="side-panel">
      {ordering && <Orders />}
      {selected ? <UnitSheet unit={selected} /> : <Roster />}
    </div>
  );
}
