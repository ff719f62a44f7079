import { sum } from '#shared/engine/collections';
import type { Unit } from '#shared/skirmish/battle';
import { totalOf } from '#shared/skirmish/hooks/ask';
import { incomeFrom } from '#shared/skirmish/orders/command-points';
import { areEnemies, sheetOf } from '#shared/skirmish/units';
import { memo } from '#shared/engine/memo';
import { shotsToCome } from '../greedy/promise';
import { type Fighter, fighterOf } from './fighter';
import { matchupOf, ORDERED } from './matchup';
import { shareLost } from './nerve';
import type { Scene } from './scene';
import { WEIGHT } from './weights';

const FOES_TRIED = 3;
const BEST_GUNS = 3;

/** What any Commander adds to its stake, for the morale of those who see it. */
const COMMAND = 0.15;

/** So that a steady unit's stake is about 1. */
const USUALLY_LOST = 0.05;

export interface Stakes {
  /** What a unit's best gun, as it is now loaded and held, would do to enemies met at a fair range. */
  firepowerOf(unit: Unit): number;
  /** How many times its points a unit matters. It draws the side's fire together, on guns and Commanders. */
  stakeOf(unit: Unit): number;
}

export function stakesIn({ battle, self, enemies, friends, fighter }: Scene): Stakes {
  const [firepowers, stakes] = [memo<number, Fighter>(), memo<number>()];
  const ours = [self, ...friends];
  const isEnemy = (unit: Unit) => areEnemies(battle, unit, self);
  const pointsOf = (unit: Unit) => sheetOf(battle, unit).points;

  function gunneryOf(unit: Unit, gunner: Fighter): number {
    const matchups = (isEnemy(unit) ? ours : enemies)
      .slice(0, FOES_TRIED)
      .map((foe) => matchupOf(battle, gunner, fighter(foe)));
    const promises = gunner.guns.map(({ weapon, wait }) => {
      const line = { cover: 'in-cover' as const, gap: weapon.range[1] - 1, faced: true };
      return sum(matchups.map((matchup) => matchup.shot(weapon, line))) * shotsToCome(battle, unit, weapon, wait);
    });
    return Math.max(0, ...promises) / Math.max(1, matchups.length);
  }

  const firepowerOf = (unit: Unit) => firepowers(fighter(unit), () => gunneryOf(unit, fighter(unit)));

  /** What a Commander's Orders add to its side's guns. Some guns gain nothing from them. */
  function worthOfOrders(commander: Unit, side: Unit[]): number {
    const gains = side.map(
      (unit) =>
        (gunneryOf(unit, fighterOf(battle, unit, true)) - gunneryOf(unit, fighterOf(battle, unit, false))) / ORDERED,
    );
    return sum(gains.toSorted((a, b) => b - a).slice(0, totalOf(incomeFrom(battle, commander))));
  }

  function weigh(unit: Unit): number {
    const side = isEnemy(unit) ? enemies : ours;
    const usual = (sum(side.map(firepowerOf)) / sum(side.map(pointsOf))) * pointsOf(unit);
    const guns = usual > 0 ? Math.min(BEST_GUNS, firepowerOf(unit) / usual) - 1 : 0;
    const command = sheetOf(battle, unit).commander
      ? COMMAND + (WEIGHT.orders * worthOfOrders(unit, side)) / Math.max(1, pointsOf(unit))
      : 0;
    return (1 + WEIGHT.firepower * guns + command) * (1 + USUALLY_LOST - shareLost(battle, unit));
  }

  // It is of the unit as it really stands, or the unit would gain by making itself worthless.
  const real = ({ id }: Unit) => [...ours, ...enemies].find((each) => each.id === id);
  return { firepowerOf, stakeOf: (unit) => stakes(unit.id, () => weigh(real(unit) ?? unit)) };
}
