import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { battleTableOf } from '#shared/protocol/campaign';
import { useSession } from '../session/session';

/** A replay has no table to lead to. A spectator's secret is in the fragment, and it opens the battle too. */
export function BattleLink({ number, className, children }: { number: number; className?: string; children: ReactNode }) {
  const campaign = useSession(({ table }) => table?.id);
  if (!campaign) return children;
  return (
    <Link className={className} href={`/tables/${battleTableOf(campaign, number)}${location.hash}`}>
      {children}
    </Link>
  );
}
