import type { Unit } from '../battle';
import { shiftTrack } from '../morale/tracks';
import { rollDie, type Play } from '../play';
import { hasSight } from '../sight/sight';
import { areEnemies, friendsOf } from '../units';
import { removeFromField } from './departure';

function fateOf(face: number) {
  if (face === 1) return { name: 'Instant Death', dead: true, health: 0, mind: 0 };
  if (face <= 3) return { name: 'Major Injuries', dead: false, health: -4, mind: -3 };
  if (face <= 5) return { name: 'Minor Injuries', dead: false, health: -2, mind: -2 };
  return { name: 'Lucky Escape', dead: false, health: 0, mind: -1 };
}

export function destroy(play: Play, unit: Unit, attacker?: Unit): void {
  const battle = play.state;
  for (const friend of friendsOf(battle, unit)) {
    if (hasSight(battle, friend, unit)) battle.moraleDue.push({ unit: friend.id, cause: 'friend-lost' });
  }
  unit.integrity = 0;
  battle.lastEventfulRound = battle.round;
  removeFromField(play, unit, 'destroyed', attacker);
  if (attacker && areEnemies(attacker, unit)) battle.moraleDue.push({ unit: attacker.id, cause: 'kill' });

  const fate = fateOf(rollDie(play, unit, 'Destruction Table', (face) => fateOf(face).name));
  unit.pilotDead = fate.dead;
  shiftTrack(unit.health, fate.health);
  shiftTrack(unit.mind, fate.mind);
}
