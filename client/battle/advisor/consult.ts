import { wrap, type Remote } from 'comlink';
import { present } from '#shared/engine/present';
import type { BattleView } from '#shared/skirmish/prompts';
import { shownBattle } from '../stage';
import type { Advisor } from './worker';

let advisor: Remote<Advisor> | undefined;
let loading: Promise<void> | undefined;
let briefed: BattleView | undefined;

async function startWorker(): Promise<void> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Advisor>(worker);
  try {
    await Promise.race([remote.ready(), new Promise((_, reject) => worker.addEventListener('error', reject))]);
    advisor = remote;
  } catch (error) {
    worker.terminate();
    loading = undefined;
    throw error;
  }
}

/** Fetches the worker and Rapier. After a failure, the next call tries afresh. */
export const loadAdvisor = (): Promise<void> => (loading ??= startWorker());

/** The rules' own code, in a worker, brought up to date with the battle being shown. It must have loaded. */
export function consult(): Remote<Advisor> {
  const remote = present(advisor, 'the advisor');
  const battle = shownBattle();
  if (battle !== briefed) {
    const { terms, ...changing } = battle;
    void remote.brief(terms === briefed?.terms ? changing : battle);
    briefed = battle;
  }
  return remote;
}
