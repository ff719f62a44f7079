import { rankedBy, sum, unique } from '#shared/engine/collections';
import { distance } from '#shared/geometry/measure';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { enemiesOf } from '#shared/skirmish/units';
import type { Judge } from './judge';
import { promiseAgainst, readinessFor } from './promise';

/** However large the battle, a unit thinks about only so many enemies. */
const ENEMIES = { glancedAt: 10, nearest: 3, bestTargets: 2 };

/** Against harm done now, which counts in full. Each enemy has other targets, so a threat counts for least. */
const WEIGHT = { promise: 0.4, readiness: 0.1, threat: 0.25 };

const AMBUSH_COMES_OFF = 2 / 3;

/** After this many rounds in which nobody is hurt, caution is gone. */
const RESTLESS_ROUNDS = 4;

/** From 0, while blows are being traded, up to 1. */
export const restlessness = ({ round, lastEventfulRound }: Battle): number =>
  Math.min(1, Math.max(0, round - lastEventfulRound - 1) / RESTLESS_ROUNDS);

export const nearestEnemies = (battle: Battle, unit: Unit, count: number): Unit[] =>
  rankedBy(enemiesOf(battle, unit), ({ pose }) => -distance(unit.pose, pose)).slice(0, count);

/** The nearest few, and then the best targets. */
export function enemiesToWatch(judge: Judge, unit: Unit): Unit[] {
  const near = nearestEnemies(judge.battle, unit, ENEMIES.glancedAt);
  const targets = rankedBy(near, (enemy) => promiseAgainst(judge, unit, enemy));
  return unique([...near.slice(0, ENEMIES.nearest), ...targets.slice(0, ENEMIES.bestTargets)]);
}

export const promiseAmong = (judge: Judge, unit: Unit, enemies: Unit[]): number =>
  Math.max(0, ...enemies.map((enemy) => promiseAgainst(judge, unit, enemy)));

/** What a unit stands to gain in the turns to come, as it is posed and armed. */
export function hopesOf(judge: Judge, unit: Unit, enemies: Unit[]): number {
  const [nearest] = enemies;
  const readiness = nearest ? readinessFor(judge, unit, nearest) : 0;
  return WEIGHT.promise * promiseAmong(judge, unit, enemies) + WEIGHT.readiness * readiness;
}

/** The same for a unit in reserve, which will pick its own spot if its Ambush comes off. */
export function hopesInHiding(judge: Judge, unit: Unit, enemies: Unit[]): number {
  const readiness = Math.max(0, ...enemies.map((enemy) => readinessFor(judge, unit, enemy)));
  return (WEIGHT.promise + WEIGHT.readiness) * readiness * AMBUSH_COMES_OFF * (1 - restlessness(judge.battle));
}

/** What it stands to lose. This is what sends it into cover, and turns its shield to the enemy. */
export function fearsOf(judge: Judge, unit: Unit, enemies: Unit[]): number {
  const caution = WEIGHT.threat * (1 - restlessness(judge.battle));
  return caution > 0 ? caution * sum(enemies.map((enemy) => promiseAgainst(judge, enemy, unit))) : 0;
}
