import { useLocation } from 'wouter';
import type { AnyNewTable } from '#shared/protocol/requests';
import { api } from '../net/api';
import { playerName } from '../net/identity';
import { chosenLevel } from '../net/level';
import { useTask } from '../ui/use-task';

export function useOpenTable() {
  const [, go] = useLocation();
  const { run, ...task } = useTask();
  const open = (request: AnyNewTable, prepare?: () => Promise<void>) =>
    run(async () => {
      await prepare?.();
      go(`/tables/${(await api.openTable({ ...request, name: playerName(), level: chosenLevel() })).id}`);
    });
  return { ...task, open };
}
