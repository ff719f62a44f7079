import { range } from '#shared/engine/collections';
import type { Weapon, WeaponTag } from '#shared/formats/weapon';
import { ahead, bearing, distance } from '#shared/geometry/measure';
import { shotsOf } from '#shared/skirmish/attack/plan';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { ActionCommand } from '#shared/skirmish/commands';
import { anySays } from '#shared/skirmish/hooks/ask';
import { offersTo } from '#shared/skirmish/hooks/offers';
import { foesInRange } from '#shared/skirmish/melee/range';
import { currentMove } from '#shared/skirmish/movement/allowance';
import type { Pace } from '#shared/skirmish/movement/move-plan';
import { speedOf } from '#shared/skirmish/movement/speed';
import { mostExtraShots, mostTargets } from '#shared/skirmish/shooting/shoot';
import { HALF_ARC } from '#shared/skirmish/sight/arc';
import { hasInArc } from '#shared/skirmish/sight/facing';
import { standingField } from '#shared/skirmish/terrain/standing';
import { manoeuvresOf } from '#shared/skirmish/turn/manoeuvres';
import { enemiesOf, isAirborne, othersThan, sheetOf } from '#shared/skirmish/units';
import { hasTag, isEquipped, isLoaded, readyWeapons } from '#shared/skirmish/weapons';
import type { Random } from '../../bot';
import { between, oneOf, shuffled } from '../../luck';

interface Actor {
  battle: Battle;
  unit: Unit;
  luck: Random;
}

/** Some commands of one kind that a unit might try. The referee's planners say which are legal. */
type Whim = (actor: Actor) => ActionCommand[];

const enemiesAhead = ({ battle, unit }: Actor) =>
  enemiesOf(battle, unit).filter(({ pose }) => hasInArc(battle, unit, pose));

const guns = ({ battle, unit }: Actor) => readyWeapons(battle, unit).filter((weapon) => weapon.kind === 'ranged');

const tagged = ({ battle, unit }: Actor, tag: WeaponTag) =>
  readyWeapons(battle, unit).filter((weapon) => hasTag(weapon, tag));

const pairings = (actor: Actor, weapons: Weapon[]) =>
  weapons.flatMap(({ id: weapon }) =>
    enemiesAhead(actor).map(({ id: target }) => ({ unit: actor.unit.id, weapon, target })),
  );

/** Half the time towards an enemy, so that the sides do meet. */
function heading({ battle, unit, luck }: Actor): number {
  const enemies = enemiesOf(battle, unit);
  if (enemies.length === 0 || luck() < 0.5) return between(luck, 0, 360);
  return bearing(unit.pose, oneOf(luck, enemies).pose) + between(luck, -20, 20);
}

const wander =
  (type: Pace): Whim =>
  (actor) => {
    const { battle, unit, luck } = actor;
    const most = speedOf(battle, unit, type).inches;
    return range(4).map(() => ({ type, unit: unit.id, to: ahead(unit.pose, heading(actor), between(luck, 0, most)) }));
  };

/** Within the arc, where an aircraft has to keep. */
const forward = ({ unit, luck }: Actor) => unit.pose.facing + between(luck, -HALF_ARC, HALF_ARC);

const turnLate: Whim = (actor) => {
  const { battle, unit, luck } = actor;
  const to = () => ahead(unit.pose, forward(actor), between(luck, 0, currentMove(battle, unit)));
  return isAirborne(unit)
    ? range(4).map(() => ({ type: 'move', unit: unit.id, to: to(), facing: forward(actor) }))
    : [];
};

const bombRun: Whim = (actor) => {
  const { battle, unit } = actor;
  const near = (other: Unit) => distance(unit.pose, other.pose) < currentMove(battle, unit);
  return tagged(actor, 'bomb').flatMap(({ id: weapon }) =>
    othersThan(battle, unit)
      .filter(near)
      .map(({ pose }) => ({ type: 'bomb-run', unit: unit.id, weapon, heading: bearing(unit.pose, pose) })),
  );
};

const charge: Whim = ({ battle, unit, luck }) => {
  const { move, boost } = sheetOf(battle, unit);
  return enemiesOf(battle, unit)
    .filter(({ pose }) => distance(unit.pose, pose) < (boost ?? move) * 3)
    .map(({ pose: { x, z } }) => ({ type: oneOf(luck, ['move', 'boost'] as const), unit: unit.id, to: { x, z } }));
};

const shoot: Whim = (actor) =>
  pairings(actor, guns(actor)).map(({ target, ...shot }) => ({
    type: 'shoot',
    ...shot,
    targets: [{ unit: target }],
    ...(actor.luck() < 0.2 && { snipe: false }),
  }));

const overload: Whim = (actor) =>
  guns(actor).flatMap((gun) => {
    const extraShots = Math.ceil(actor.luck() * mostExtraShots(actor.battle, actor.unit, gun));
    return pairings(actor, extraShots > 0 ? [gun] : []).map(({ target, ...shot }) => ({
      type: 'shoot',
      ...shot,
      targets: [{ unit: target }],
      extraShots,
    }));
  });

const salvo: Whim = (actor) => {
  const { battle, unit, luck } = actor;
  const enemies = anySays(battle, unit, 'firesSalvo', {}) ? enemiesAhead(actor) : [];
  const chosen = enemies.length > 0 ? shuffled(luck, guns(actor)) : [];
  const shots = chosen.map(({ id: weapon }) => ({ weapon, target: oneOf(luck, enemies).id }));
  return shots.map((_, index) => ({ type: 'salvo', unit: unit.id, shots: shots.slice(index) }));
};

const volley: Whim = (actor) =>
  pairings(actor, tagged(actor, 'volley')).map(({ target, ...shot }) => ({
    type: 'shoot',
    ...shot,
    targets: [{ unit: target }],
    volley: true,
  }));

const shootTerrain: Whim = (actor) => {
  const { battle, unit, luck } = actor;
  const pieces = standingField(battle).pieces.filter(({ structure }) => structure);
  if (pieces.length === 0) return [];
  return guns(actor).map(({ id: weapon }) => ({
    type: 'shoot',
    unit: unit.id,
    weapon,
    targets: [{ unit: oneOf(luck, pieces).id }],
  }));
};

const splitShots: Whim = (actor) =>
  guns(actor).flatMap((gun) => {
    const { battle, unit, luck } = actor;
    const [weapon, dice] = [gun.id, shotsOf(battle, unit, gun)];
    const chosen = shuffled(luck, enemiesAhead(actor)).slice(0, Math.ceil(luck() * mostTargets(battle, unit, gun)));
    if (dice === 'D6' || chosen.length < 2) return [];
    const targets = chosen.map(({ id }) => ({ unit: id, shots: 1 }));
    for (let spare = dice - targets.length; spare > 0; spare--) oneOf(luck, targets).shots++;
    return [{ type: 'shoot', unit: unit.id, weapon, targets }];
  });

const handle =
  (type: 'reload' | 'switch-weapon', isDone: (unit: Unit, weapon: Weapon) => boolean): Whim =>
  ({ battle, unit }) =>
    sheetOf(battle, unit)
      .weapons.filter((weapon) => !isDone(unit, weapon))
      .map(({ id: weapon }) => ({ type, unit: unit.id, weapon }));

const useRule: Whim = (actor) =>
  offersTo(actor.battle, actor.unit).flatMap(({ id: rule, action }) => {
    const command = { type: 'use' as const, unit: actor.unit.id, rule };
    return action.reach === undefined ? [command] : enemiesAhead(actor).map(({ id }) => ({ ...command, target: id }));
  });

export const WHIMS: Whim[] = [
  wander('move'),
  wander('boost'),
  wander('flank'),
  turnLate,
  bombRun,
  charge,
  (actor) => [{ type: 'turn', unit: actor.unit.id, facing: heading(actor) }],
  (actor) => [{ type: 'turret', unit: actor.unit.id, facing: heading(actor) }],
  ({ battle, unit }) => manoeuvresOf(battle, unit).map(({ command }) => command),
  shoot,
  volley,
  shootTerrain,
  splitShots,
  overload,
  salvo,
  (actor) => pairings(actor, guns(actor)).map((shot) => ({ type: 'aimed-shot', ...shot })),
  (actor) => pairings(actor, tagged(actor, 'piercing-strike')).map((run) => ({ type: 'piercing-strike', ...run })),
  ({ battle, unit }) => foesInRange(battle, unit).map(({ id }) => ({ type: 'fight', unit: unit.id, target: id })),
  handle('reload', isLoaded),
  handle('switch-weapon', isEquipped),
  useRule,
  ({ unit }) => [{ type: 'idle', unit: unit.id }],
];
