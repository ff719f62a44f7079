import { RotateCcw, RotateCw } from 'lucide-react';
import { nameOf } from '#shared/skirmish/units';
import type { GhostAdvice } from '../../battle/advisor/ghost';
import { confirmGhost } from '../../battle/intents';
import { useMyPrompt } from '../../battle/presenter';
import { useBattle } from '../../battle/stage';
import { dropGhost, turnGhost } from '../../battle/steering';
import { IconButton } from '../../ui/icon-button';
import { Altitudes, DriftChoice } from './arrival';
import { BombLoads, BombTargets } from './bombing';

export function GhostCard({ ghost }: { ghost: GhostAdvice }) {
  const { verb, figures, reasons, warnings, outlook, limit, refused, illegal, command, turns } = ghost;
  const deciding = useMyPrompt() !== null || command.type === 'place';
  const name = useBattle((battle) => nameOf(battle, { id: ghost.unit }));
  const isArriving = command.type === 'deploy';
  const objection = illegal || deciding ? refused : 'Only trying it out.';
  return (
    <section className="panel stack tight ghost-card" aria-label="Ghost">
      <div className="row">
        <output className="grow">
          <p>
            <strong>{isArriving ? name : verb}</strong> {figures}
          </p>
          {reasons.length > 0 && <p className="small">{reasons.join(' · ')}</p>}
          {limit && <p className="small quiet">{isArriving ? limit : `Stopped short. ${limit}`}</p>}
          {warnings.map((warning) => (
            <p key={warning} className="warning">
              {warning}
            </p>
          ))}
          {outlook.map((line, index) => (
            <p key={index} className="small">
              {line}
            </p>
          ))}
          {objection && <p className={illegal ? 'bad' : 'small warning'}>{objection}</p>}
        </output>
        <div className="row tight">
          {turns && (
            <>
              <IconButton icon={RotateCcw} label="Turn left" hotkey="Q" onClick={() => turnGhost(15)} />
              <IconButton icon={RotateCw} label="Turn right" hotkey="E" onClick={() => turnGhost(-15)} />
            </>
          )}
          {deciding && (
            <button className="primary" title="Enter" disabled={refused !== null} onClick={confirmGhost}>
              {isArriving && verb.includes(' ') ? verb : `Confirm ${verb}`}
            </button>
          )}
          <button title="Esc" onClick={dropGhost}>
            Cancel
          </button>
        </div>
      </div>
      {ghost.altitudes && <Altitudes altitudes={ghost.altitudes} chosen={ghost.altitude} />}
      {ghost.choosesDrift && <DriftChoice ghost={ghost} />}
      {command.type === 'bomb-run' && <BombLoads unit={ghost.unit} chosen={command.weapon} />}
      {ghost.bombed.length > 0 && <BombTargets bombed={ghost.bombed} />}
    </section>
  );
}
