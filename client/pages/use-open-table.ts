import { useLocation } from 'wouter';
import type { AnyNewTable } from '#shared/protocol/requests';
import { startGuiding } from '../guide/memory';
import { api } from '../net/api';
import { playerName } from '../net/identity';
import { chosenLevel } from '../net/level';
import { useTask } from '../ui/use-task';

export function useOpenTable() {
  const [, go] = useLocation();
  const { run, ...task } = useTask();
  const ask = async (request: AnyNewTable) =>
    (await api.openTable({ ...request, name: playerName(), level: chosenLevel() })).id;
  const open = (request: AnyNewTable, prepare?: () => Promise<void>) =>
    run(async () => {
      await prepare?.();
      go(`/tables/${await ask(request)}`);
    });
  const openGuided = (request: AnyNewTable) =>
    run(async () => {
      const id = await ask(request);
      startGuiding(id);
      go(`/tables/${id}`);
    });
  return { ...task, open, openGuided };
}
