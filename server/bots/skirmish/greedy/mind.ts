import type { Battle, Unit } from '#shared/skirmish/battle';
import type { Random } from '../../bot';
import { Judge } from './judge';
import { type Mission, missionOf } from './mission';
import { enemiesToWatch } from './outlook';

/** All that one unit has in mind during one decision. */
export interface Mind extends Mission {
  judge: Judge;
  /** The nearest first. */
  enemies: Unit[];
  luck: Random;
}

export function mindOf(battle: Battle, unit: Unit, luck: Random): Mind {
  const judge = new Judge(battle);
  return { ...missionOf(battle, unit), judge, enemies: enemiesToWatch(judge, unit), luck };
}
