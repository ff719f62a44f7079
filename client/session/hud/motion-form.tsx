import type { FormEvent, ReactNode } from 'react';
import type { Motion } from '#shared/engine/motions';
import { hasOpponent, makeMotion } from '../motions';
import { refusalIn, useSession } from '../session';
import { Failure } from '../../ui/states';
import { openDialog } from './dialogs/open-dialog';

/** Closes the dialog once the server has taken the motion. A refused one stays, to be put right. */
export async function submitMotion(motion: Motion): Promise<void> {
  if (await makeMotion(motion)) openDialog(null);
}

interface MotionFormProps {
  /** Null while there is nothing to ask for. */
  motion: Motion | null;
  /** In lower case, such as "roll them". */
  deed: string;
  children: ReactNode;
}

export function MotionForm({ motion, deed, children }: MotionFormProps) {
  const asks = useSession(hasOpponent);
  const refusal = useSession(refusalIn);
  function submit(event: FormEvent) {
    event.preventDefault();
    if (motion) void submitMotion(motion);
  }
  return (
    <form className="stack" onSubmit={submit}>
      {children}
      <Failure message={refusal} />
      <button className="primary" disabled={!motion}>
        {asks ? `Ask to ${deed}` : deed.charAt(0).toUpperCase() + deed.slice(1)}
      </button>
    </form>
  );
}
