import type { ReactNode } from 'react';
import type { Command } from '#shared/campaign/commands';
import { notify } from '../session/session';
import { ONE_CLICK } from '../ui/one-click';
import { whyNot } from './offers';
import { decide, useMyPrompt, useWar } from './presenter';

interface OrderButtonProps {
  command: Command;
  className?: string;
  /** For one of many that read alike. */
  label?: string;
  /** It is not shown while the rules would refuse it. */
  onlyIfLegal?: boolean;
  onSent?(): void;
  children: ReactNode;
}

/** One that the rules would refuse can still be pressed, to learn why. */
export function OrderButton({ command, className, label, onlyIfLegal, onSent, children }: OrderButtonProps) {
  const why = whyNot(useWar(), useMyPrompt(), command);
  if (why && onlyIfLegal) return null;
  function press() {
    if (why) return notify(why);
    decide(command);
    onSent?.();
  }
  return (
    <button
      className={why ? undefined : className}
      aria-label={label}
      aria-disabled={Boolean(why)}
      title={why}
      onClick={press}
      {...ONE_CLICK}
    >
      {children}
    </button>
  );
}
