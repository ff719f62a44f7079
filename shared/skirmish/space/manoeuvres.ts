import { refuse } from '../../engine/refusal';
import type { Battle, Unit } from '../battle';
import { inMeleeRange } from '../melee/range';
import { note } from '../play';
import type { Manoeuvre } from '../turn/manoeuvres';
import { typeOf } from '../types/all';
import { friendsOf, inSpace, nameOf } from '../units';
import { isRiding, ridersOn } from './space-rules';

/** space.stop */
const stop: Manoeuvre = {
  id: 'stop',
  name: 'Stop',
  summary: 'It no longer Drifts, and turns for nothing until it moves again.',
  isFor: (_, unit) => unit.drift !== null,
  plan: (_, unit) => ({
    speed: 'fast',
    take(play) {
      unit.drift = null;
      note(play, unit, 'comes to a stop.');
    },
  }),
};

function whyNotGrab(battle: Battle, unit: Unit, friend: Unit): string | false {
  const name = nameOf(battle, friend);
  if (!inMeleeRange(battle, unit, friend)) return `${name} is not in close combat range.`;
  if (isRiding(friend)) return `${name} is holding on to another unit itself.`;
  return (
    friend.integrity < unit.integrity &&
    `${name} has ${friend.integrity} Integrity; it needs at least ${unit.integrity}.`
  );
}

/** space.grab */
const grab: Manoeuvre = {
  id: 'grab',
  name: 'Grab On',
  summary: 'It goes wherever a friend in close combat range goes, with no shield, until it lets go in Upkeep.',
  isFor: (battle, unit) =>
    inSpace(battle) && typeOf(battle, unit).isSuit && !isRiding(unit) && ridersOn(battle, unit).length === 0,
  targets: (battle, unit) => friendsOf(battle, unit).filter((friend) => inMeleeRange(battle, unit, friend)),
  plan(battle, unit, friend) {
    if (!friend || !friendsOf(battle, unit).includes(friend)) return refuse('Pick a friend on the field to grab.');
    const objection = whyNotGrab(battle, unit, friend);
    if (objection) return refuse(objection);
    return {
      speed: 'fast',
      take(play) {
        Object.assign(unit, { carrier: friend.id, drift: null });
        note(play, unit, `grabs on to ${nameOf(battle, friend)}.`);
      },
    };
  },
};

export const spaceManoeuvres = [stop, grab];
