import { cachedByIdentity, rankedBy } from '#shared/engine/collections';
import { distance, type Pose } from '#shared/geometry/measure';
import type { Battle, Effect, Unit } from '#shared/skirmish/battle';
import { sightPose } from '#shared/skirmish/sight/facing';
import { friendsOf } from '#shared/skirmish/units';
import { memo } from '#shared/engine/memo';
import { lookAhead } from '../greedy/drifting';
import { nearestEnemies } from '../greedy/outlook';
import { type Fighter, fighterOf } from './fighter';

/** However large the battle, a unit thinks about only so many of each side. */
export const MINDED = 8;

export type Turn = 'this' | 'next';

/** The part of a battle around one unit, as it stands for this turn or for the next. */
export interface Scene {
  battle: Battle;
  self: Unit;
  /** The nearest first. */
  enemies: Unit[];
  friends: Unit[];
  fighter(unit: Unit): Fighter;
  /** Where an enemy will look from in that turn: after its Drift, if it has one. */
  poseOf(enemy: Unit): Pose;
}

const lasting = <T extends { effects: Effect[] }>(bearer: T): T =>
  bearer.effects.length > 0
    ? { ...bearer, effects: bearer.effects.filter(({ until }) => until !== 'turn-end') }
    : bearer;

const afterThisTurn = cachedByIdentity((battle: Battle): Battle => ({ ...battle, sides: battle.sides.map(lasting) }));

export function sceneOf(now: Battle, self: Unit, turn: Turn): Scene {
  const battle = turn === 'this' ? now : afterThisTurn(now);
  const poses = memo<Pose>();
  return {
    poseOf: (enemy) => poses(enemy.id, () => sightPose(turn === 'this' ? enemy : lookAhead(battle, enemy).drifted)),
    battle,
    self,
    enemies: nearestEnemies(battle, self, MINDED),
    friends: rankedBy(friendsOf(battle, self), ({ pose }) => -distance(pose, self.pose)).slice(0, MINDED),
    // This turn's Orders are known. Any later ones can only be guessed at.
    fighter: (unit) =>
      turn === 'this' ? fighterOf(battle, unit, unit.seat !== self.seat) : fighterOf(battle, lasting(unit), true),
  };
}
