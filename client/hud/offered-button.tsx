import type { Offered } from '../battle/advisor/offer';
import { decide, notify, useMyPrompt } from '../battle/session';
import { ONE_CLICK } from '../ui/one-click';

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
      onClick={() => (refused ? notify(refused) : decide(command))}
    >
      {label}
      {slow && <span className="small">(Slow)</span>}
    </button>
  );
}
