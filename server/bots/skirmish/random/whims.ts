import { range } from '#shared/engine/collections';
import type { Weapon, WeaponTag } from '#shared/formats/weapon';
import { ahead, bearing, distance } from '#shared/geometry/measure';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { ActionCommand } from '#shared/skirmish/commands';
import { offersTo } from '#shared/skirmish/hooks/offers';
import { foesInRange } from '#shared/skirmish/melee/range';
import type { Pace } from '#shared/skirmish/movement/move-plan';
import { inArc } from '#shared/skirmish/sight/arc';
import { enemiesOf, sheetOf } from '#shared/skirmish/units';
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

const enemiesAhead = ({ battle, unit }: Actor) => enemiesOf(battle, unit).filter(({ pose }) => inArc(unit.pose, pose));

const guns = ({ battle, unit }: Actor) => readyWeapons(battle, unit).filter(({ kind }) => kind === 'ranged');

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
    const most = sheetOf(battle, unit)[type] ?? 0;
    return range(4).map(() => ({ type, unit: unit.id, to: ahead(unit.pose, heading(actor), between(luck, 0, most)) }));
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

const splitShots: Whim = (actor) =>
  tagged(actor, 'multi-target').flatMap(({ id: weapon, dice }) => {
    const { unit, luck } = actor;
    const chosen = shuffled(luck, enemiesAhead(actor)).slice(0, oneOf(luck, [2, 3]));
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
  charge,
  (actor) => [{ type: 'turn', unit: actor.unit.id, facing: heading(actor) }],
  shoot,
  splitShots,
  (actor) => pairings(actor, guns(actor)).map((shot) => ({ type: 'aimed-shot', ...shot })),
  (actor) => pairings(actor, tagged(actor, 'piercing-strike')).map((run) => ({ type: 'piercing-strike', ...run })),
  ({ battle, unit }) => foesInRange(battle, unit).map(({ id }) => ({ type: 'fight', unit: unit.id, target: id })),
  handle('reload', isLoaded),
  handle('switch-weapon', isEquipped),
  useRule,
  ({ unit }) => [{ type: 'idle', unit: unit.id }],
];
