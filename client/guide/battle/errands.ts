import { bestBy, range, rankedBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { ahead, angleBetween, bearing, distance, type Point, snapFacing, snapPoint } from '#shared/geometry/measure';
import { bodyOfPiece } from '#shared/geometry/piece';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { ActionCommand, Command } from '#shared/skirmish/commands';
import type { MovePlan } from '#shared/skirmish/movement/move-plan';
import { planMove } from '#shared/skirmish/movement/plan';
import { speedOf } from '#shared/skirmish/movement/speed';
import { hasSight, sighting, type Sighting } from '#shared/skirmish/sight/sight';
import type { UnitId } from '#shared/skirmish/terms';
import { standingField } from '#shared/skirmish/terrain/standing';
import { planAction } from '#shared/skirmish/turn/actions';
import { SLOW } from '#shared/skirmish/turn/budget';
import { enemiesOf, nameOf, posed, sheetOf } from '#shared/skirmish/units';
import { gunsOn } from '#shared/skirmish/weapons';
import { isShelter } from './shelter';

/** A command that the rules would take now, and that brings the lesson on. */
export interface Errand {
  command: Command;
  /** Why, if it is not the lesson itself. */
  because?: string;
  /** Whom the move charges. */
  foe?: UnitId;
  /** Any spot in cover will do. */
  seeksCover?: boolean;
}

/** What one unit could do for a lesson, if anything. */
export type Way = (battle: Battle, unit: Unit) => Errand | undefined;

type Pace = 'move' | 'boost';

const HEADINGS = range(24).map((step) => step * 15);
/** Of its speed. None is the whole of it, so that a click a little off is still legal. */
const STRIDES = [0.85, 0.7, 0.55, 0.4];
/** Outside close combat range, and inside the reach of a Move. */
const POISED = 9;
const WELL_HIDDEN = 0.55;
const BEHIND_A_WALL = 3.5;

const legal = (battle: Battle, command: ActionCommand, rest: Omit<Errand, 'command'> = {}): Errand | undefined =>
  isRefusal(planAction(battle, command)) ? undefined : { command, ...rest };

const byNearness = (battle: Battle, unit: Unit) =>
  rankedBy(enemiesOf(battle, unit), ({ pose }) => -distance(pose, unit.pose));

const nearestEnemy = (battle: Battle, unit: Unit): Unit | undefined => byNearness(battle, unit)[0];

export function viewOnto(battle: Battle, unit: Unit): Sighting | undefined {
  const enemy = nearestEnemy(battle, unit);
  return enemy && sighting(battle, enemy, unit);
}

/** The best spot on the mat that it can reach without a fight. A score of null rules a spot out. */
function goTo(
  battle: Battle,
  unit: Unit,
  pace: Pace,
  score: (there: Unit, plan: MovePlan) => number | null,
  rest?: Omit<Errand, 'command'>,
): Errand | undefined {
  const { inches } = speedOf(battle, unit, pace);
  const spots = HEADINGS.flatMap((turn) =>
    STRIDES.flatMap((share) => {
      const plan = planMove(battle, unit, pace, ahead(unit.pose, unit.pose.facing + turn, inches * share));
      if (isRefusal(plan) || plan.gait !== pace || plan.charges.length > 0 || plan.to.y > 0) return [];
      const worth = score(posed(unit, plan.to), plan);
      return worth === null ? [] : { to: snapPoint(plan.to), worth };
    }),
  );
  const best = bestBy(spots, ({ worth }) => worth);
  return best && legal(battle, { type: pace, unit: unit.id, to: best.to }, rest);
}

function poise(battle: Battle, unit: Unit): number {
  const enemy = nearestEnemy(battle, unit);
  if (!enemy) return 0;
  const off = angleBetween(unit.pose.facing, bearing(unit.pose, enemy.pose));
  return -Math.abs(distance(unit.pose, enemy.pose) - POISED) - off / 30;
}

export const walkOn: Way = (battle, unit) =>
  goTo(battle, unit, 'move', ({ pose }, plan) => plan.distance - angleBetween(pose.facing, unit.pose.facing));

export const faceEnemy: Way = (battle, unit) => {
  const enemy = nearestEnemy(battle, unit);
  return enemy && legal(battle, { type: 'turn', unit: unit.id, facing: snapFacing(bearing(unit.pose, enemy.pose)) });
};

const seesAnEnemy = (battle: Battle, unit: Unit) =>
  enemiesOf(battle, unit).some((enemy) => hasSight(battle, unit, enemy));

export const takeCover: Way = (battle, unit) => {
  function shelter(there: Unit) {
    const seen = viewOnto(battle, there);
    return seen && isShelter(seen) ? Number(seesAnEnemy(battle, there)) - Math.abs(seen.hidden - WELL_HIDDEN) : null;
  }
  return goTo(battle, unit, 'move', shelter, { seeksCover: true });
};

export const makeForCover: Way = (battle, unit) => {
  const enemy = nearestEnemy(battle, unit);
  const lees = standingField(battle).pieces.flatMap((piece): Point[] => {
    const { centre } = bodyOfPiece(piece).outline;
    return enemy && piece.structure ? [ahead(centre, bearing(enemy.pose, centre), BEHIND_A_WALL)] : [];
  });
  const nearness = ({ pose }: Unit) => -Math.min(...lees.map((lee) => distance(lee, pose)));
  return goTo(battle, unit, 'move', nearness, { because: 'No cover is in reach yet, so head for some.' });
};

export const fire: Way = (battle, unit) =>
  byNearness(battle, unit)
    .flatMap((enemy) =>
      gunsOn(sheetOf(battle, unit)).map(({ id: weapon }) =>
        legal(battle, { type: 'shoot', unit: unit.id, weapon, targets: [{ unit: enemy.id }] }),
      ),
    )
    .find(Boolean);

function draw(battle: Battle, unit: Unit, kind: 'ranged' | 'melee', because: string): Errand | undefined {
  const weapon = sheetOf(battle, unit).weapons.find((each) => each.kind === kind);
  return weapon && legal(battle, { type: 'switch-weapon', unit: unit.id, weapon: weapon.id }, { because });
}

export const boostAhead: Way = (battle, unit) => goTo(battle, unit, 'boost', (there) => poise(battle, there));

export const closeIn: Way = (battle, unit) => {
  const rest = { because: 'The enemy is out of reach, so close in.' };
  const gain = (there: Unit) => (poise(battle, there) > poise(battle, unit) ? poise(battle, there) : null);
  return goTo(battle, unit, 'boost', gain, rest) ?? goTo(battle, unit, 'move', gain, rest);
};

export const lineUpAShot: Way = (battle, unit) => {
  const because = 'No enemy is in its Sight yet.';
  const drawn = draw(battle, unit, 'ranged', 'It needs its gun in hand.');
  const turned = faceEnemy(battle, unit);
  if (drawn || turned?.command.type !== 'turn') return drawn;
  if (seesAnEnemy(battle, posed(unit, { ...unit.pose, facing: turned.command.facing }))) return { ...turned, because };
  return goTo(battle, unit, 'move', (there) => (seesAnEnemy(battle, there) ? poise(battle, there) : null), { because });
};

export const charge: Way = (battle, unit) => {
  const foe = byNearness(battle, unit).find(({ id, pose }) => {
    const plan = planMove(battle, unit, 'move', pose);
    return !isRefusal(plan) && plan.charges.includes(id);
  });
  if (!foe) return undefined;
  const because = `${nameOf(battle, foe)} is in reach, so draw a blade first.`;
  return (
    (unit.turn.actionsLeft >= SLOW ? draw(battle, unit, 'melee', because) : undefined) ??
    legal(battle, { type: 'move', unit: unit.id, to: snapPoint(foe.pose) }, { foe: foe.id })
  );
};
