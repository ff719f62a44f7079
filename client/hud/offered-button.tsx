import type { Offered } from '../battle/advisor/offer';
import { focus, NO_GHOST } from '../battle/focus';
import { notify } from '../session/session';
import { decide, useMyPrompt } from '../battle/presenter';
import { ONE_CLICK } from '../ui/one-click';

const SPEEDS = { free: 'Free', fast: 'Fast', slow: 'Slow' };

/** Whatever moves or turns a miniature is shown as a ghost first. */
function take(command: Offered['command']): void {
  const fresh = { ...NO_GHOST, hovered: null };
  if ('to' in command) focus({ ...fresh, mode: command.type, aim: command.to, target: null });
  else if (command.type === 'turret') focus({ ...fresh, mode: command.type, facing: command.facing });
  else if (command.type === 'bomb-run')
    focus({ ...fresh, mode: command.type, facing: command.heading, weapon: command.weapon, target: null });
  else decide(command);
}

/** A refused action stays pressable, so that on a touch screen too it can say why not. */
export function OfferedButton({ offered, primary, name }: { offered: Offered; primary?: boolean; name?: string }) {
  const { label, command, speed, summary, risks } = offered;
  const refused = useMyPrompt() ? offered.refused : 'It is not your decision.';
  return (
    <button
      className={primary && !refused ? 'primary' : undefined}
      aria-label={name && `${label} ${name}`}
      aria-disabled={refused !== null}
      title={refused ?? ([summary ?? [], risks].flat().join(' ') || undefined)}
      {...ONE_CLICK}
      onClick={() => (refused ? notify(refused) : take(command))}
    >
      {label}
      {speed && (summary || speed !== 'fast') && <span className="small">({SPEEDS[speed]})</span>}
    </button>
  );
}
