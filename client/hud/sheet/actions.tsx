import { useState } from 'react';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { unitsAskedFor } from '#shared/skirmish/prompts';
import { nameOf } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import type { OpenMode } from '../../battle/advisor/modes';
import type { Offered } from '../../battle/advisor/offer';
import type { UnitAdvice } from '../../battle/advisor/unit';
import { focus, type Mode, select, useFocus } from '../../battle/focus';
import { notify } from '../../session/session';
import { decide, useMyPrompt } from '../../battle/presenter';
import { useWholeBattle } from '../../battle/stage';
import { chooseMode } from '../../battle/steering';
import { ONE_CLICK } from '../../ui/one-click';
import { SalvoDialog } from '../dialogs/salvo';
import { OfferedButton } from '../offered-button';

const MODES: Record<Mode, { label: string; hotkey?: string; hint: string }> = {
  move: { label: 'Move', hint: 'Drag it or click the table to Move. Click an enemy to aim.' },
  boost: { label: 'Boost', hotkey: 'B', hint: 'Drag it or click the table. A Boost is a Slow action.' },
  flank: { label: 'Flank Speed', hotkey: 'B', hint: 'Drag it or click the table. Flank Speed is a Slow action.' },
  turn: { label: 'Turn', hint: 'Click where it should face, or press Q and E.' },
  turret: {
    label: 'Turret',
    hotkey: 'R',
    hint: 'Click where it should point, or press Q and E. It is free, once a turn.',
  },
  'bomb-run': { label: 'Bombing Run', hotkey: 'O', hint: 'Click a unit or a spot to fly over, or press Q and E.' },
  terrain: { label: 'Shoot terrain', hotkey: 'X', hint: 'Click an outlined piece to aim, and again to fire.' },
};

const GRANTED_HINTS = {
  shoot: 'Click an enemy to aim, and again to fire. This shot is free.',
  boost: 'Drag it or click the table. This Boost is free.',
};

export const useUnitAdvice = ({ id }: Unit) => useAdvice(({ unit }) => (unit?.unit === id ? unit : null));

function ModeButton({ mode, refused }: OpenMode) {
  const pressed = useFocus((state) => state.mode === mode);
  return (
    <button
      aria-pressed={pressed}
      aria-disabled={refused !== null}
      title={refused ?? MODES[mode].hotkey}
      onClick={() => (refused ? notify(refused) : chooseMode(mode))}
    >
      {MODES[mode].label}
    </button>
  );
}

function objectionTo(mode: Mode, { cannotAct, cannotMove }: UnitAdvice): string | null {
  if (mode === 'turret') return null;
  return cannotAct ?? (mode === 'terrain' ? null : cannotMove);
}

function Drifting({ unit, hovers }: { unit: Unit; hovers: boolean }) {
  return (
    <div className="stack tight">
      <button {...ONE_CLICK} onClick={() => decide({ type: 'auto-drift', unit: unit.id })}>
        Fly straight on
      </button>
      <p className="small quiet">
        {hovers ? 'It is hovering, and need not Drift. To Drift it, click' : 'Click'} in the lit band. Q and E steer.
      </p>
    </div>
  );
}

function Salvo({ unit, offered: { label: rule, refused } }: { unit: Unit; offered: Offered }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button aria-disabled={refused !== null} onClick={() => (refused ? notify(refused) : setOpen(true))}>
        {rule}… <span className="small">(Slow)</span>
      </button>
      {open && <SalvoDialog unit={unit.id} title={rule} onClose={() => setOpen(false)} />}
    </>
  );
}

export function Actions({ unit }: { unit: Unit }) {
  const mode = useFocus((state) => state.mode);
  const advice = useUnitAdvice(unit);
  const prompt = useMyPrompt();
  const { grant } = useWholeBattle();
  if (unitsAskedFor(prompt).includes(unit.id)) {
    if (prompt?.kind === 'drift') return <Drifting unit={unit} hovers={prompt.hovering.includes(unit.id)} />;
    return <p className="small quiet">Click the table, or use the arrow keys, then confirm.</p>;
  }
  if (!advice) return <p className="small quiet">Loading the measuring tools…</p>;

  const commanded = prompt?.seat === unit.seat;
  const granted = commanded && grant?.unit === unit.id ? grant.allows : undefined;
  const actsFreely = commanded && granted !== 'shoot' && granted !== 'boost';
  const hint = granted && granted !== 'fast' && mode !== 'terrain' ? GRANTED_HINTS[granted] : MODES[mode].hint;
  const objection = commanded ? objectionTo(mode, advice) : 'Drag it to try a move; nothing will count.';
  return (
    <div className="stack tight">
      <div className="row tight fill">
        {advice.modes.map((open) => (
          <ModeButton key={open.mode} {...open} />
        ))}
        {commanded && !granted && <OfferedButton offered={advice.idle} />}
      </div>
      <p className={`small ${commanded && objection ? 'warning' : 'quiet'}`}>{objection ?? hint}</p>
      {commanded && !granted && advice.salvo && (
        <Salvo key={unit.turn.actionsLeft} unit={unit} offered={advice.salvo} />
      )}
      {actsFreely && advice.own.length > 0 && (
        <ul className="stack tight manoeuvres" aria-label="Manoeuvres">
          {advice.own.map((offered, index) => (
            <li key={offered.label}>
              <OfferedButton offered={offered} />
              {offered.summary !== advice.own[index + 1]?.summary && <p className="small quiet">{offered.summary}</p>}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function whereabouts(battle: Battle, { status, carrier }: Unit): string {
  if (status === 'undeployed') return 'Waiting to deploy.';
  if (status === 'reserve') return 'In reserve. It may Ambush at the start of any turn.';
  return status === 'aboard' && carrier
    ? `Aboard ${nameOf(battle, { id: carrier })}.`
    : `Out of the battle: ${status}.`;
}

/** For a unit that is off the field. While it is being placed, it offers the others that are waiting. */
export function Waiting({ unit }: { unit: Unit }) {
  const battle = useWholeBattle();
  const prompt = useMyPrompt();
  const holds = useAdvice((advice) => advice.holds);
  if (prompt?.kind !== 'deploy' || !prompt.units.includes(unit.id))
    return <p className="quiet">{whereabouts(battle, unit)}</p>;

  function swapTo(id: string) {
    const { aim, facing } = useFocus.getState();
    select(id);
    focus({ aim, facing });
  }
  return (
    <div className="stack tight">
      <label className="field small">
        Unit to {prompt.purpose === 'deploy' ? 'deploy' : 'place'}
        <select value={unit.id} onChange={({ target }) => swapTo(target.value)}>
          {prompt.units.map((id) => (
            <option key={id} value={id}>
              {nameOf(battle, { id })}
            </option>
          ))}
        </select>
      </label>
      <div className="row tight fill" {...ONE_CLICK}>
        {holds
          ?.filter(({ command }) => command.unit === unit.id)
          .map(({ label, command }) => (
            <button key={label} onClick={() => decide(command)}>
              {label}
            </button>
          ))}
      </div>
    </div>
  );
}
