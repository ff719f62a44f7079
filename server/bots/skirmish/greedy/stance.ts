import { ahead } from '#shared/geometry/measure';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { anySays } from '#shared/skirmish/hooks/ask';
import { currentMove } from '#shared/skirmish/movement/allowance';
import { isFielded, sheetOf } from '#shared/skirmish/units';
import { memo } from '#shared/engine/memo';
import { lookAhead, type Lookout } from './drifting';
import type { Mind } from './mind';
import { fearsOf, hopesInHiding, hopesOf } from './outlook';

const COMPASS = [0, 90, 180, 270];

const isPinned = (battle: Battle, unit: Unit) =>
  currentMove(battle, unit) === 0 ||
  anySays(battle, unit, 'forbids', { command: { type: 'move', unit: unit.id, to: unit.pose } });

/** A unit that must free itself before it can move is a turn's march behind. One that is towed is not. */
function groundForgone({ judge: { battle }, ground }: Mind, unit: Unit): number {
  if (unit.carrier !== null || !isPinned(battle, unit)) return 0;
  const march = sheetOf(battle, unit).move * 2;
  return Math.max(0, ...COMPASS.map((heading) => ground(ahead(unit.pose, heading, march)) - ground(unit.pose)));
}

/** In points: what a unit stands to gain and to lose, as an activation leaves it. */
export type Scales = Record<'prospects' | 'risks', (unit: Unit) => number>;

const plainScales = ({ judge, enemies }: Mind): Scales => ({
  prospects: (unit) => hopesOf(judge, unit, enemies),
  risks: (unit) => fearsOf(judge, unit, enemies),
});

/** Adds the ground and the next Drift to what `combat` makes of the fighting. Each ending is weighed only once. */
export function scalesFor(mind: Mind, combat = plainScales(mind)): Scales {
  const { judge, enemies, ground } = mind;
  const [hopes, fears, lookouts] = [memo<number>(), memo<number>(), memo<Lookout>()];
  const placeOf = ({ status, pose, altitude, turret, effects }: Unit) =>
    `${status} ${pose.x} ${pose.z} ${pose.facing} ${altitude} ${turret} ${effects.map(({ id }) => id)}`;
  const courseOf = (unit: Unit) => `${placeOf(unit)} ${unit.drift} ${unit.carrier}`;

  function prospectsOf(unit: Unit): number {
    if (!isFielded(unit)) return ground(unit.pose) + hopesInHiding(judge, unit, enemies);
    const { drifted, peril } = lookouts(courseOf(unit), () => lookAhead(judge.battle, unit));
    const meanGround = (ground(unit.pose, unit.altitude) + ground(drifted.pose, unit.altitude)) / 2;
    return meanGround - groundForgone(mind, unit) + combat.prospects({ ...unit, pose: drifted.pose }) - peril;
  }

  return {
    prospects: (unit) =>
      hopes(`${courseOf(unit)} ${unit.inHand} ${JSON.stringify(unit.ammunition)}`, () => prospectsOf(unit)),
    risks: (unit) => (isFielded(unit) ? fears(placeOf(unit), () => combat.risks(unit)) : 0),
  };
}
