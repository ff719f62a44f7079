import { explainAttack, explainDefence } from '#shared/skirmish/attack/explain';
import { chance, onAverage } from '#shared/skirmish/figures';
import type { UnitId } from '#shared/skirmish/terms';
import { nameOf, sheetOf, unitOf } from '#shared/skirmish/units';
import { bombLoadsOn, isLoaded } from '#shared/skirmish/weapons';
import type { Bombed } from '../../battle/advisor/sketch';
import { useWholeBattle } from '../../battle/stage';
import { chooseMode } from '../../battle/steering';

export function BombLoads({ unit: id, chosen }: { unit: UnitId; chosen: string }) {
  const battle = useWholeBattle();
  const unit = unitOf(battle, id);
  const loads = bombLoadsOn(sheetOf(battle, unit)).filter((load) => isLoaded(unit, load));
  return (
    <fieldset className="row tight" aria-label="Load">
      {loads.map((load) => (
        <button key={load.id} aria-pressed={load.id === chosen} onClick={() => chooseMode('bomb-run', load.id)}>
          {load.name}
        </button>
      ))}
    </fieldset>
  );
}

/** In the order in which the bombs fall. */
export function BombTargets({ bombed }: { bombed: Bombed[] }) {
  const battle = useWholeBattle();
  return (
    <ol className="bombed small" aria-label="Bases crossed">
      {bombed.map(({ target, friendly, plan, odds }) => (
        <li key={target}>
          <strong className={friendly ? 'bad' : undefined}>
            {nameOf(battle, { id: target })}
            {friendly && ' (friend)'}
          </strong>
          : {onAverage(odds.meanDamage)}, kill {chance(odds.kill)}.{' '}
          <span className="quiet">
            {explainAttack(plan).headline} against {explainDefence(plan).headline}
          </span>
        </li>
      ))}
    </ol>
  );
}
