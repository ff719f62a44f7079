import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { battleTableOf } from '#shared/protocol/campaign';
import { useSession } from '../session/session';
import { useWar } from './presenter';

/**
 * A replay has no table to lead to, and the table of a battle that was typed in does not show how it went.
 * A spectator's secret is in the fragment, and it opens the battle too.
 */
export function BattleLink({
  number,
  className,
  children,
}: {
  number: number;
  className?: string;
  children: ReactNode;
}) {
  const campaign = useSession(({ table }) => table?.id);
  const wasTyped = useWar().battles.some((battle) => battle.number === number && battle.how === 'typed');
  if (!campaign || wasTyped) return children;
  return (
    <Link className={className} href={`/tables/${battleTableOf(campaign, number)}${location.hash}`}>
      {children}
    </Link>
  );
}
