import { refuse } from '../../engine/refusal';
import { within } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { stow } from '../damage/departure';
import { inches } from '../figures';
import type { BoardingFrame } from '../frames';
import { placementFrame } from '../placing/request';
import { isCramped } from '../placing/spots';
import type { Play, Procedure } from '../play';
import { distanceAtScale } from '../scale';
import type { Manoeuvre } from '../turn/manoeuvres';
import { friendsOf, gapBetween, isFielded, nameOf, sheetOf, unitOf } from '../units';
import { berthsOn } from '../weapons';
import { berthFor, besideCarrier, passengersOf, whyNoBerth } from './berths';

/** r.transport */
const whyTooHigh = (carrier: Unit) =>
  carrier.altitude === 'high' ? refuse('It must be low or landed to load or unload.') : undefined;

function mayBoard(battle: Battle, carrier: Unit): Unit[] {
  return friendsOf(battle, carrier).filter((unit) => {
    const berth = !whyNoBerth(battle, carrier, unit) && berthFor(battle, carrier, unit);
    return berth && within(gapBetween(battle, carrier, unit), distanceAtScale(battle.terms, berth.reach));
  });
}

const load: Manoeuvre = {
  id: 'load',
  name: 'Take aboard',
  summary: 'One action loads any who are near enough, while there is room.',
  isFor: (battle, unit) => berthsOn(sheetOf(battle, unit)) > 0,
  targets: mayBoard,
  plan(battle, unit, passenger) {
    if (!passenger || !isFielded(passenger)) return refuse('Pick one of your units on the field to take aboard.');
    const objection = whyTooHigh(unit) ?? whyNoBerth(battle, unit, passenger);
    if (objection) return objection;
    if (!mayBoard(battle, unit).includes(passenger))
      return refuse(
        `${nameOf(battle, passenger)} is ${inches(gapBetween(battle, unit, passenger))} inches away, too far to board.`,
      );
    return {
      speed: 'fast',
      take(play) {
        stow(play, passenger, unit);
        play.call({ kind: 'boarding', at: 'board', carrier: unit.id });
      },
    };
  },
};

const unload: Manoeuvre = {
  id: 'unload',
  name: 'Unload',
  summary: 'One action sets down any or all of its passengers, who may then act.',
  isFor: (battle, unit) => passengersOf(battle, unit).length > 0,
  plan(battle, unit) {
    const passengers = passengersOf(battle, unit);
    const frame = placementFrame(battle, 'unload', passengers, { near: besideCarrier(battle, unit, passengers) });
    return (
      whyTooHigh(unit) ??
      (isCramped(battle, frame.prompt)
        ? refuse('There is no room here to set anyone down.')
        : { speed: 'fast', take: (play) => play.call(frame) })
    );
  },
};

export const transportManoeuvres = [load, unload];

export const boarding: Procedure<BoardingFrame> = {
  board: {
    offer(state, frame) {
      const carrier = unitOf(state, frame.carrier);
      const others = mayBoard(state, carrier).map((unit) => ({
        id: unit.id,
        label: nameOf(state, unit),
        take(play: Play) {
          stow(play, unit, carrier);
          return 'board' as const;
        },
      }));
      return {
        seat: carrier.seat,
        question: `Does anyone else board ${nameOf(state, carrier)}?`,
        routine: false,
        options: [...others, { id: 'nobody', label: 'Nobody else', take: () => 'done' }],
      };
    },
  },
};
