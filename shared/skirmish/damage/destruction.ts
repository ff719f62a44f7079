import { mishap } from '../attack/mishap';
import type { Unit } from '../battle';
import { parentOf, swarmsOf } from '../funnels/swarms';
import { ask } from '../hooks/ask';
import { react } from '../hooks/reactions';
import { moraleIntegrity, noticeLastIntegrity } from '../morale/groups';
import { placementFrame } from '../placing/request';
import { type BattleState, type Play, rollDie } from '../play';
import { hasSight } from '../sight/sight';
import { berthFor, besideCarrier, passengersOf } from '../transport/berths';
import { hasDone, record } from '../turn/budget';
import { typeOf } from '../types/all';
import { areEnemies, friendsOf, isFielded, isInPlay, sheetOf, unitsWithin } from '../units';
import { removeFromField } from './departure';
import { eject } from './ejection';
import { settlePilot } from './fate';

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

interface Ruin {
  attacker?: Unit | undefined;
  exploding?: boolean;
  /** It was brought to 0 Integrity, and not finished at a stroke. */
  mayEject?: boolean;
}

export function destroy(play: Play, unit: Unit, { attacker, exploding = false, mayEject }: Ruin = {}): void {
  const battle = play.state;
  const { crewed } = typeOf(battle, unit);
  const [passengers, resolve] = [passengersOf(battle, unit), moraleIntegrity(battle, unit)];
  if (crewed && isFielded(unit)) witness(battle, unit, attacker);

  const craft = mayEject && isFielded(unit) ? eject(play, unit) : undefined;
  if (isFielded(unit)) react(play, ask(battle, unit, 'whenDestroyed', {}));
  unit.integrity = 0;
  battle.lastEventfulRound = battle.round;
  record(unit, 'destroyed');
  removeFromField(play, unit, 'destroyed', {
    attacker,
    leaving: craft ? [...passengers, craft] : passengers,
    exploding,
  });
  noticeLastIntegrity(battle, unit, resolve);

  if (!crewed) noticeLostSwarms(battle, unit);
  else if (!craft) settlePilot(play, unit, exploding);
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
