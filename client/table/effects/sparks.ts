import type { Battle, Unit } from '#shared/skirmish/battle';
import { ENVIRONMENT_NAMES } from '#shared/skirmish/conditions/conditions';
import { EXPLOSION_RADIUS } from '#shared/skirmish/damage/destruction';
import type { BattleEvent } from '#shared/skirmish/events';
import { distanceAtScale, suitHeight } from '#shared/skirmish/scale';
import { pieceOf } from '#shared/skirmish/terrain/structures';
import { bodyOf, findUnit, inSpace, unitOf } from '#shared/skirmish/units';
import { attackSparks, chestOf, heightOf } from './attacks';
import { burst, collapse, impact, meteors, wave } from './blasts';
import { moveSparks, transfer } from './journeys';
import { dust, light, raised, type Spark } from './spark';

type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;

const middleOf = (battle: Battle, { id, pose }: Unit) => chestOf(battle, id, pose);

/** How large its fire is beside a suit's. */
const bulkOf = (battle: Battle, unit: Unit) => 0.4 + (0.6 * bodyOf(battle, unit).height) / suitHeight(battle.terms);

function harm(battle: Battle, { unit: id, cause }: EventOf<'integrity'>, time: number): Spark[] {
  const [unit, height] = [unitOf(battle, id), suitHeight(battle.terms)];
  const at = middleOf(battle, unit);
  if (cause === ENVIRONMENT_NAMES.debris)
    return [...meteors(at, time, height), ...(time > 0.4 ? impact(at, (time - 0.4) / 0.6, height * 0.6) : [])];
  return burst(at, time, height, 0.4 * bulkOf(battle, unit));
}

function destruction(battle: Battle, { unit: id, exploded }: EventOf<'removed'>, time: number): Spark[] {
  const [unit, height] = [unitOf(battle, id), suitHeight(battle.terms)];
  const at = middleOf(battle, unit);
  if (!exploded) return burst(at, time, height, 1.1 * bulkOf(battle, unit));
  const reach = bodyOf(battle, unit).radius + distanceAtScale(battle.terms, EXPLOSION_RADIUS);
  return [
    ...wave(raised(unit.pose, height * 0.2), reach, time, (spot, left) => light(spot, 0.6, '#ff9a3d', left * 0.7)),
    ...burst(at, time, height, 2),
  ];
}

function damagedTerrain(battle: Battle, { piece: id, integrity }: EventOf<'terrain'>, time: number): Spark[] {
  const [{ pose }, height] = [unitOf(battle, id), suitHeight(battle.terms)];
  if (integrity === 0) return collapse(pieceOf(battle.terms, id), time, height);
  return burst(raised(pose, heightOf(battle, id, pose)), time, height, 0.6);
}

function arrival(battle: Battle, { unit: id, pose, arrival: manner }: EventOf<'placed'>, time: number): Spark[] {
  const [unit, height] = [unitOf(battle, id), suitHeight(battle.terms)];
  const carrier = findUnit(battle, unit.carrier);
  if (manner !== 'ambush')
    return carrier ? transfer(middleOf(battle, carrier), chestOf(battle, id, pose), time, height) : [];
  const puff = inSpace(battle)
    ? (at: Spark['at'], size: number, left: number) => light(at, size, '#9fe3ff', left)
    : dust;
  return [0.1, 0.45, 0.8].flatMap((level) =>
    wave(
      raised(pose, heightOf(battle, id, pose) * level),
      bodyOf(battle, unit).radius * (3.2 - level * 2),
      time,
      (at, left) => puff(at, 0.55, left ** 2 * 0.2),
    ),
  );
}

function boarding(battle: Battle, event: EventOf<'stowed'>, time: number): Spark[] {
  const [unit, carrier] = [unitOf(battle, event.unit), findUnit(battle, event.carrier)];
  return carrier ? transfer(middleOf(battle, unit), middleOf(battle, carrier), time, suitHeight(battle.terms)) : [];
}

/** An event's effect at a time from 0 to 1. */
export function sparksOf(battle: Battle, event: BattleEvent, time: number): Spark[] {
  switch (event.type) {
    case 'attack':
      return attackSparks(battle, event.plan, event.from, event.to, time);
    case 'moved':
      return moveSparks(battle, event, time);
    case 'integrity':
      return event.change < 0 ? harm(battle, event, time) : [];
    case 'removed':
      return event.status === 'destroyed' ? destruction(battle, event, time) : [];
    case 'terrain':
      return damagedTerrain(battle, event, time);
    case 'placed':
      return arrival(battle, event, time);
    case 'stowed':
      return boarding(battle, event, time);
    default:
      return [];
  }
}
