import { useEffect, useRef, useState } from 'react';
import type { BalanceNews } from '#shared/protocol/balance';
import type { BalanceRequest } from '#shared/protocol/requests';
import { checkBalance } from '../../net/balance-api';
import { isOwn } from '../../pages/armies/offers';
import { useTask } from '../../ui/use-task';
import { saved } from '../saved';

const ownItemsIn = ({ scenario, armies }: BalanceRequest) =>
  [scenario, ...(armies ?? [])].flatMap((pick) => (isOwn(pick) ? pick.hangar : []));

/** One check at a time, which stops when the component goes. */
export function useBalanceCheck() {
  const { run, busy, error } = useTask();
  const [progress, setProgress] = useState<{ news: BalanceNews; games: number } | null>(null);
  const stopping = useRef<AbortController>(null);
  const stop = () => stopping.current?.abort();
  useEffect(() => () => stopping.current?.abort(), []);

  function start(request: BalanceRequest) {
    const { signal } = (stopping.current = new AbortController());
    setProgress(null);
    run(async () => {
      for (const id of ownItemsIn(request)) await saved(id);
      await checkBalance(request, signal, (news) => setProgress({ news, games: request.games }));
    });
  }

  return { start, stop, forget: () => setProgress(null), running: busy, error, progress };
}
