import { unique } from '../../engine/collections';
import { isRefusal } from '../../engine/refusal';
import { type Pose, snapPoint } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { inAtmosphere } from '../conditions/atmosphere';
import { dealDamage } from '../damage/damage';
import type { AmbushFrame } from '../frames';
import { ask, totalOf, whoSays } from '../hooks/ask';
import { letEnemiesReact } from '../hooks/watching';
import { footingOnTerrain } from '../movement/footing';
import { acrossTable, nearestRoom } from '../movement/room';
import { arrive } from '../placing/arrive';
import { placementFrame } from '../placing/request';
import { note, type Play, type Procedure, roll } from '../play';
import { distanceAtScale } from '../scale';
import { seatsFrom } from '../teams';
import { isInWater } from '../terrain/water';
import { record } from '../turn/budget';
import { areEnemies, enemiesOf, findUnit, isFielded, posed, sideOf, unitOf } from '../units';
import { whyNotAmbushFrom } from './spots';

export const SHIFT = 12;
export const AMBUSH_ROLLS = { arrives: 2, exact: 4 };

export interface AmbushOdds {
  /** The faces from which it arrives at all, and from which it arrives on the spot. 7 cannot be rolled. */
  arrives: number;
  exact: number;
  reasons: string[];
}

/** For a unit posed where it means to arrive. `certain` names the rule that spares it the roll (r.ambush, r.ambusher). */
export function ambushOdds(battle: Battle, unit: Unit): AmbushOdds | { certain: string } {
  const [certain] = whoSays(battle, unit, 'ambushCertain', { inWater: isInWater(battle, unit) });
  if (certain) return { certain };
  const hindrances = [
    ...ask(battle, unit, 'ambushHarder', {}),
    ...enemiesOf(battle, unit).flatMap((enemy) => ask(battle, enemy, 'hindersAmbush', {})),
  ];
  const harder = totalOf(hindrances);
  return {
    arrives: Math.min(7, AMBUSH_ROLLS.arrives + harder),
    exact: Math.min(7, AMBUSH_ROLLS.exact + harder),
    reasons: unique(hindrances.map(({ source }) => source)),
  };
}

function rollFor(play: Play, unit: Unit): 'failed' | 'displaced' | 'exact' {
  const odds = ambushOdds(play.state, unit);
  if ('certain' in odds) {
    note(play, unit, `needs no Ambush roll (${odds.certain}).`);
    return 'exact';
  }
  const resultOf = (face: number) => (face < odds.arrives ? 'failed' : face < odds.exact ? 'displaced' : 'exact');
  const outcomes = {
    failed: 'it stays in reserve',
    displaced: 'it arrives, but the enemy may move it',
    exact: 'it arrives on the spot',
  };
  const purpose = odds.reasons.length > 0 ? `Ambush (${odds.reasons.join(', ')})` : 'Ambush';
  const [face = 0] = roll(play, unit, purpose, 1, ([rolled = 0]) => ({
    marks: [rolled < odds.arrives ? 'fail' : 'pass'],
    needs: [odds.arrives],
    outcome: outcomes[resultOf(rolled)],
  }));
  return resultOf(face);
}

/** The enemy whose turn it is, or else the next to play. */
const opponentOf = (battle: Battle, unit: Unit) =>
  seatsFrom(battle, battle.seat).find(
    (seat) => areEnemies(battle, { seat }, unit) && sideOf(battle, seat).standing === 'playing',
  );

export const ambush: Procedure<AmbushFrame> = {
  'next-roll'(play, frame) {
    const battle = play.state;
    const spot = frame.named.shift();
    if (!spot) return 'done';

    const unit = unitOf(battle, spot.unit);
    const arriving = { ...unit, pose: spot.pose, altitude: spot.altitude };
    record(unit, 'tried-ambush');
    const result = rollFor(play, arriving);
    // An earlier arrival may have been shifted onto its spot.
    const isLegal = (pose: Pose) =>
      !inAtmosphere(battle, unit, pose) && !whyNotAmbushFrom(battle, posed(arriving, pose));
    const room = result !== 'failed' && nearestRoom(battle, arriving, spot.pose, acrossTable(battle), isLegal);
    if (room === undefined) note(play, unit, 'finds no room to arrive in, and stays in reserve.');
    if (!room) return 'next-roll';

    // r.dangerous: a unit that may yet be shifted is not hurt by ground that it does not end on.
    const seat = result === 'displaced' ? opponentOf(battle, unit) : undefined;
    arrive(play, { ...spot, pose: room.pose, danger: null }, 'ambush');
    if (seat !== undefined)
      play.call(
        placementFrame(battle, 'shift', [unit], {
          seat,
          near: { corners: [snapPoint(room.pose)], reach: distanceAtScale(battle.terms, SHIFT) },
        }),
      );
    frame.arrived = unit.id;
    return 'settle';
  },

  settle(play, frame) {
    const unit = findUnit(play.state, frame.arrived);
    const footing = unit && isFielded(unit) && footingOnTerrain(play.state, unit, unit.pose);
    if (footing && !isRefusal(footing) && footing.danger) dealDamage(play, unit, 1, footing.danger.name);
    if (unit) letEnemiesReact(play, unit, null);
    return 'next-roll';
  },
};

/** ambush.when: every player with reserves is asked, the active one first. */
export function callAmbushes(play: Play): void {
  const battle = play.state;
  for (const seat of seatsFrom(battle, battle.seat)) {
    const reserves = battle.units.filter((unit) => unit.seat === seat && unit.status === 'reserve');
    if (reserves.length > 0) play.call(placementFrame(battle, 'ambush', reserves));
  }
}
