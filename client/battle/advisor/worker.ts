import { expose } from 'comlink';
import { loadRays } from '#shared/geometry/rays';
import type { BattleView } from '#shared/skirmish/prompts';
import { adviseHolds } from './arrival';
import { comingDrifts } from './coming-drifts';
import { adviseGhost } from './ghost';
import { adviseOrders } from './orders';
import { reachOf } from './reach';
import { adviseSalvo } from './salvo';
import { adviseSight, coverAt } from './sight';
import { adviseSplit, adviseTarget, structuresInSight } from './target';
import { adviseUnit, whyNoFooting } from './unit';

const loaded = loadRays();
// A failure is reported through `ready`, which may be asked only later.
loaded.catch(() => undefined);
let battle: BattleView;

/** A question is answered for the battle as it stood when it was asked. */
const answering =
  <Args extends unknown[], Answer>(work: (battle: BattleView, ...args: Args) => Answer | Promise<Answer>) =>
  async (...args: Args): Promise<Answer> => {
    const asked = battle;
    await loaded;
    return work(asked, ...args);
  };

const advisor = {
  /** The terms are sent once, so that what is cached about the terrain lasts the whole battle. */
  brief(changes: Omit<BattleView, 'terms'> & Partial<BattleView>): void {
    battle = { ...changes, terms: changes.terms ?? battle.terms };
  },
  ready: () => loaded,
  unit: answering(adviseUnit),
  footing: answering(whyNoFooting),
  ghost: answering(adviseGhost),
  target: answering(adviseTarget),
  sight: answering(adviseSight),
  coverAt: answering(coverAt),
  reach: answering(reachOf),
  drifts: answering(comingDrifts),
  orders: answering(adviseOrders),
  split: answering(adviseSplit),
  salvo: answering(adviseSalvo),
  holds: answering(adviseHolds),
  structures: answering(structuresInSight),
};

export type Advisor = typeof advisor;

expose(advisor);
