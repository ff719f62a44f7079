import type { Offered } from '../battle/advisor/offer';
import { focus } from '../battle/focus';
import { decide, notify, useMyPrompt } from '../battle/session';
import { ONE_CLICK } from '../ui/one-click';

/** A movement is always shown as a ghost first. */
function take(command: Offered['command']): void {
  if (command.type !== 'move' && command.type !== 'boost') decide(command);
  else focus({ gait: command.type, aim: command.to, facing: null, target: null, hovered: null });
}

/** A refused action stays pressable, so that on a touch screen too it can say why not. */
export function OfferedButton({ offered, primary, name }: { offered: Offered; primary?: boolean; name?: string }) {
  const { label, command, slow } = offered;
  const refused = useMyPrompt() ? offered.refused : 'It is not your decision.';
  return (
    <button
      className={primary && !refused ? 'primary' : undefined}
      aria-label={name && `${label} ${name}`}
      aria-disabled={refused !== null}
      title={refused ?? undefined}
      {...ONE_CLICK}
      onClick={() => (refused ? notify(refused) : take(command))}
    >
      {label}
      {slow && <span className="small">(Slow)</span>}
    </button>
  );
}
