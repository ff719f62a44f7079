import { rankedBy, unique } from '#shared/engine/collections';
import type { Unit } from '#shared/skirmish/battle';
import { sheetOf } from '#shared/skirmish/units';
import { stepsFor } from '../greedy/footwork';
import type { Mind } from '../greedy/mind';
import { missionOf } from '../greedy/mission';
import { scalesFor } from '../greedy/stance';
import type { Style } from '../greedy/style';
import { chargesAfter, followThrough } from './charges';
import { AttackJudge } from './judges';
import { shareLost } from './nerve';
import { Outlook } from './outlook';
import { survey } from './survey';
import { temperOf } from './temper';
import { WEIGHT } from './weights';

/** Attacks are weighed by the rules on only so many enemies. */
const TARGETS = { nearest: 3, best: 4 };

function targetsOf(outlook: Outlook, unit: Unit): Unit[] {
  const [{ enemies }, threats] = [outlook, outlook.threatsFrom(unit)(unit.pose)];
  const best = rankedBy(enemies, (enemy) => threats[enemies.indexOf(enemy)] ?? 0);
  return unique([...enemies.slice(0, TARGETS.nearest), ...best.slice(0, TARGETS.best)]);
}

/** Weighs each activation together with the enemy's best replies, and the unit's own next turn. */
export const tactically: Style = (battle, unit, luck) => {
  const [outlook, mission] = [new Outlook(battle, unit), missionOf(battle, unit)];
  const { caution, foresight, pull } = temperOf(battle, unit, mission.hasPost);
  const mind: Mind = {
    ...mission,
    ground: (at, altitude) => pull * mission.ground(at, altitude),
    judge: new AttackJudge(battle, outlook),
    enemies: targetsOf(outlook, unit),
    luck,
  };
  const futureOf = (after: Unit) =>
    WEIGHT.hope * outlook.hopesOf(after) +
    WEIGHT.readiness * outlook.stakes.firepowerOf(after) -
    sheetOf(battle, after).points * shareLost(battle, after);
  const scales = scalesFor(mind, {
    prospects: (after) => foresight * futureOf(after),
    risks: (after) => caution * outlook.risksOf(after, mind.judge),
  });
  const roughScales = { ...scales, risks: (after: Unit) => caution * outlook.risksOf(after) };
  const fearOf = (after: Unit, foe: Unit) => caution * (outlook.dangersTo(after)[outlook.enemies.indexOf(foe)] ?? 0);
  return {
    ...scales,
    mind,
    stepsAt: (paces) => [
      ...stepsFor(mind, unit, paces),
      ...paces.flatMap((pace) => survey(mind, unit, pace, roughScales)),
    ],
    furtherSteps: (moved) => chargesAfter(mind, unit, moved),
    review: (course) => followThrough(mind, unit, course, fearOf),
  };
};
