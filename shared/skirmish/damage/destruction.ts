import { mishap } from '../attack/mishap';
import type { Unit } from '../battle';
import { parentOf, swarmsOf } from '../funnels/swarms';
import { ask } from '../hooks/ask';
import { react } from '../hooks/reactions';
import { moraleIntegrity, noticeLastIntegrity } from '../morale/groups';
import { shiftTrack } from '../morale/tracks';
import { placementFrame } from '../placing/request';
import { type BattleState, note, type Play, rollDie } from '../play';
import { hasSight } from '../sight/sight';
import { berthFor, besideCarrier, passengersOf } from '../transport/berths';
import { hasDone, record } from '../turn/budget';
import { typeOf } from '../types/all';
import { areEnemies, friendsOf, isFielded, isInPlay, sheetOf, unitsWithin } from '../units';
import { removeFromField } from './departure';

function fateOf(face: number) {
  if (face === 1) return { name: 'Instant Death', dead: true, health: 0, mind: 0 };
  if (face <= 3) return { name: 'Major Injuries', dead: false, health: -4, mind: -3 };
  if (face <= 5) return { name: 'Minor Injuries', dead: false, health: -2, mind: -2 };
  return { name: 'Lucky Escape', dead: false, health: 0, mind: -1 };
}

export const EXPLOSION_RADIUS = 6;

function witness(battle: BattleState, unit: Unit, attacker?: Unit): void {
  for (const friend of friendsOf(battle, unit)) {
    if (hasSight(battle, friend, unit))
      battle.moraleDue.push({ unit: friend.id, cause: 'friend-lost', about: unit.id });
  }
  if (attacker && areEnemies(battle, attacker, unit))
    battle.moraleDue.push({ unit: attacker.id, cause: 'kill', about: unit.id });
}

/** funnel.overwhelmed */
function noticeLostSwarms(battle: BattleState, swarm: Unit): void {
  const parent = parentOf(battle, swarm);
  if (parent && swarmsOf(battle, parent).every((each) => hasDone(each, 'destroyed'))) {
    battle.moraleDue.push({ unit: parent.id, cause: 'overwhelmed', about: parent.id });
  }
}

/** option.overkill-pilot */
function settlePilot(play: Play, unit: Unit, exploding: boolean): void {
  if (exploding) note(play, unit, 'explodes, and nobody gets out.');
  const fate = fateOf(exploding ? 1 : rollDie(play, unit, 'Destruction Table', (face) => fateOf(face).name));
  unit.pilotDead = fate.dead;
  shiftTrack(unit.health, fate.health);
  shiftTrack(unit.mind, fate.mind);
}

/** r.transport */
function crashWith(play: Play, carrier: Unit, passengers: Unit[], attacker?: Unit): void {
  for (const passenger of passengers) {
    const { diesOn = null } = berthFor(play.state, carrier, passenger) ?? {};
    const dies = (face: number) => face >= (diesOn ?? 1);
    if (
      diesOn === null ||
      dies(rollDie(play, passenger, 'Crash', (face) => (dies(face) ? 'it is lost too' : 'it gets clear')))
    ) {
      passenger.lastHurtBy = carrier.lastHurtBy ?? passenger.lastHurtBy;
      passenger.pose = { ...carrier.pose };
      destroy(play, passenger, { attacker });
    }
  }
  const survivors = passengers.filter(isInPlay);
  if (survivors.length > 0)
    play.call(placementFrame(play.state, 'crash', survivors, { near: besideCarrier(play.state, carrier, survivors) }));
}

export function destroy(
  play: Play,
  unit: Unit,
  { attacker, exploding = false }: { attacker?: Unit | undefined; exploding?: boolean } = {},
): void {
  const battle = play.state;
  const { crewed } = typeOf(battle, unit);
  const [passengers, resolve] = [passengersOf(battle, unit), moraleIntegrity(battle, unit)];
  if (crewed && isFielded(unit)) witness(battle, unit, attacker);

  if (isFielded(unit)) react(play, ask(battle, unit, 'whenDestroyed', {}));
  unit.integrity = 0;
  battle.lastEventfulRound = battle.round;
  record(unit, 'destroyed');
  removeFromField(play, unit, 'destroyed', { attacker, leaving: passengers, exploding });
  noticeLastIntegrity(battle, unit, resolve);

  if (crewed) settlePilot(play, unit, exploding);
  else noticeLostSwarms(battle, unit);
  if (exploding) {
    const caught = unitsWithin(battle, unit, EXPLOSION_RADIUS);
    react(play, [
      {
        source: 'Overkill',
        value: caught.map((other) => mishap('explosion', unit, other, sheetOf(battle, unit).integrity)),
      },
    ]);
  }
  crashWith(play, unit, passengers, attacker);
}
