import type { Morale, Unit } from '../battle';
import type { Play } from '../play';
import { isExhausted, shiftTrack } from './tracks';

const BETTER: Record<Morale, Morale> = { routed: 'wavering', wavering: 'steady', steady: 'steady' };
const WORSE: Record<Morale, Morale> = { steady: 'wavering', wavering: 'routed', routed: 'routed' };
export const MIND_LOST: Record<Morale, number> = { steady: 0, wavering: 1, routed: 2 };

function become(play: Play, unit: Unit, morale: Morale): void {
  if (unit.morale === morale) return;
  unit.morale = morale;
  play.emit({ type: 'morale', unit: unit.id, morale });
}

/** r.morale-mind: each state costs Mind once a battle. */
function sinkTo(play: Play, unit: Unit, morale: Morale): void {
  become(play, unit, morale);
  if (unit.shakenTo.includes(morale)) return;
  unit.shakenTo.push(morale);
  changeMind(play, unit, -MIND_LOST[morale]);
}

/** pilot.mind-out */
export function changeMind(play: Play, unit: Unit, change: number): void {
  shiftTrack(unit.mind, change);
  if (isExhausted(unit.mind) && unit.morale !== 'routed') sinkTo(play, unit, 'routed');
}

export const canRally = (unit: Unit): boolean => unit.morale !== 'steady' && !isExhausted(unit.mind);

export function rally(play: Play, unit: Unit): void {
  if (!canRally(unit)) return;
  become(play, unit, BETTER[unit.morale]);
  changeMind(play, unit, 1);
}

export const falter = (play: Play, unit: Unit): void => sinkTo(play, unit, WORSE[unit.morale]);

export const rout = (play: Play, unit: Unit): void => sinkTo(play, unit, 'routed');

export function restoreToSteady(play: Play, unit: Unit): void {
  if (canRally(unit)) become(play, unit, 'steady');
}
