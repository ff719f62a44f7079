import type { Unit } from '#shared/skirmish/battle';
import { isFielded, sheetOf } from '#shared/skirmish/units';
import { select } from '../battle/focus';
import { useWholeBattle } from '../battle/stage';
import { SideMark } from '../ui/side-mark';
import { Pips, Tokens } from './tokens';

const OFF_FIELD = {
  undeployed: 'waiting',
  destroyed: 'destroyed',
  fled: 'fled',
  withdrawn: 'withdrawn',
  fielded: '',
  reserve: 'in reserve',
  aboard: 'aboard',
};

function Entry({ unit }: { unit: Unit }) {
  const sheet = sheetOf(useWholeBattle(), unit);
  return (
    <li>
      <button className="line" data-status={unit.status} onClick={() => select(unit.id)}>
        <span className="grow">{sheet.name}</span>
        {isFielded(unit) ? (
          <>
            <Tokens unit={unit} />
            <Pips now={unit.integrity} most={sheet.integrity} />
          </>
        ) : (
          <span className="quiet small">{OFF_FIELD[unit.status]}</span>
        )}
      </button>
    </li>
  );
}

export function Roster() {
  const { terms, units } = useWholeBattle();
  return (
    <nav className="panel scrolls stack tight" aria-label="Units">
      {terms.forces.map((force, seat) => (
        <details key={seat} data-side={seat} open={force.units.length <= 12}>
          <summary>
            <SideMark seat={seat} /> {force.name}
          </summary>
          <ul>
            {units
              .filter((unit) => unit.seat === seat)
              .map((unit) => (
                <Entry key={unit.id} unit={unit} />
              ))}
          </ul>
        </details>
      ))}
    </nav>
  );
}
