import { useState } from 'react';
import type { Id } from '#shared/campaign/war';
import type { Seat } from '#shared/engine/game';
import { LONGEST_NAME } from '#shared/formats/fields';
import { OrderButton } from '../order-button';
import { useMyPrompt } from '../presenter';

/** Shown only while that side may give orders. */
export function Renaming({ seat, member, name, what }: { seat: Seat; member: Id; name: string; what: string }) {
  const prompt = useMyPrompt();
  const [typed, setTyped] = useState<string>();
  if (prompt?.seat !== seat || (prompt.kind !== 'orders' && prompt.kind !== 'base')) return null;
  return (
    // Enter presses the form’s first button, which sends the order.
    <form className="row tight small-buttons" onSubmit={(event) => event.preventDefault()}>
      {typed === undefined ? (
        <button type="button" onClick={() => setTyped(name)}>
          Rename this {what}
        </button>
      ) : (
        <>
          <input
            autoFocus
            className="grow"
            dir="auto"
            aria-label={`Name of this ${what}`}
            maxLength={LONGEST_NAME}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          {typed.trim() && typed.trim() !== name && (
            <OrderButton command={{ type: 'rename', member, name: typed.trim() }} onSent={() => setTyped(undefined)}>
              Rename
            </OrderButton>
          )}
          <button type="button" onClick={() => setTyped(undefined)}>
            Cancel
          </button>
        </>
      )}
    </form>
  );
}
