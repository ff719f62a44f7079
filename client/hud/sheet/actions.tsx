import type { Unit } from '#shared/skirmish/battle';
import { nameOf } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import { focus, select, useFocus, type Gait } from '../../battle/focus';
import { chooseGait } from '../../battle/intents';
import { useMyPrompt } from '../../battle/session';
import { useWholeBattle } from '../../battle/stage';
import { OfferedButton } from '../offered-button';

const GAITS: Record<Gait, string> = { move: 'Move', boost: 'Boost', turn: 'Turn' };

const HINTS: Record<Gait, string> = {
  move: 'Drag it or click the table to Move. Click an enemy to aim.',
  boost: 'Drag it or click the table. A Boost takes its whole turn.',
  turn: 'Click where it should face, or press Q and E.',
};

export const useUnitAdvice = ({ id }: Unit) => useAdvice(({ unit }) => (unit?.unit === id ? unit : null));

export function Actions({ unit }: { unit: Unit }) {
  const gait = useFocus((state) => state.gait);
  const advice = useUnitAdvice(unit);
  const commanded = useMyPrompt()?.seat === unit.seat;
  const objection = commanded
    ? (advice?.cannotAct ?? advice?.cannotMove)
    : 'Drag it to try a move; nothing will count.';
  return (
    <div className="stack tight">
      <div className="row tight fill">
        {Object.entries(GAITS).map(([each, label]) => (
          <button key={each} aria-pressed={gait === each} onClick={() => chooseGait(each as Gait)}>
            {label}
          </button>
        ))}
        {commanded && advice?.own.map((offered) => <OfferedButton key={offered.label} offered={offered} />)}
      </div>
      <p className={`small ${commanded && objection ? 'warning' : 'quiet'}`}>
        {advice ? (objection ?? HINTS[gait]) : 'Loading the measuring tools…'}
      </p>
    </div>
  );
}

/** For a unit that is off the field. While deploying, it offers the others that are waiting. */
export function Waiting({ unit }: { unit: Unit }) {
  const battle = useWholeBattle();
  const prompt = useMyPrompt();
  if (prompt?.kind !== 'deploy' || !prompt.units.includes(unit.id)) {
    return (
      <p className="quiet">
        {unit.status === 'undeployed' ? 'Waiting to deploy.' : `Out of the battle: ${unit.status}.`}
      </p>
    );
  }
  function swapTo(id: string) {
    const { aim, facing } = useFocus.getState();
    select(id);
    focus({ aim, facing });
  }
  return (
    <label className="field small">
      Unit to deploy
      <select value={unit.id} onChange={({ target }) => swapTo(target.value)}>
        {prompt.units.map((id) => (
          <option key={id} value={id}>
            {nameOf(battle, { id })}
          </option>
        ))}
      </select>
    </label>
  );
}
