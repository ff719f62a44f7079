import { wrap, type Remote } from 'comlink';
import type { BattleView } from '#shared/skirmish/prompts';
import { shownBattle } from '../stage';
import type { Advisor } from './worker';

let advisor: Remote<Advisor> | undefined;
let briefed: BattleView | undefined;

/** The rules' own code, in a worker, brought up to date with the battle being shown. */
export function consult(): Remote<Advisor> {
  advisor ??= wrap<Advisor>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const battle = shownBattle();
  if (battle !== briefed) {
    const { terms, ...changing } = battle;
    void advisor.brief(terms === briefed?.terms ? changing : battle);
    briefed = battle;
  }
  return advisor;
}
