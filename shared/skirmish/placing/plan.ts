import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { distance, encloses, nearestIn, type Point, snapFacing, snapPoint, within } from '../../geometry/measure';
import { footingAtAltitude } from '../air/altitude';
import type { Altitude, Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { inAtmosphere } from '../conditions/atmosphere';
import { inches } from '../figures';
import { anySays } from '../hooks/ask';
import type { DeployPrompt, NamedSpot } from '../prompts';
import { bodyOf, inSpace, isFielded, unitOf } from '../units';
import { canDraw, carriedBy } from '../weapons';
import { PURPOSES } from './purposes';
import { gapFrom } from './surround';

export interface Placement extends NamedSpot {
  /** The name of the dangerous ground that it is put in. */
  danger: string | null;
}

type Wish = Omit<CommandOf<'deploy'>, 'type'>;

/** Null if the unit's altitude is not the player's to choose. */
export function altitudesFor(battle: Battle, { purpose }: DeployPrompt, unit: Unit): Altitude[] | null {
  const isFree = !isFielded(unit) && !PURPOSES[purpose].altitude && anySays(battle, unit, 'flies', {});
  return isFree ? ['high', 'low', 'landed'] : null;
}

export function altitudeFor(battle: Battle, prompt: DeployPrompt, unit: Unit, wish: Wish): Altitude | null {
  if (isFielded(unit)) return unit.altitude;
  return anySays(battle, unit, 'flies', {}) ? (PURPOSES[prompt.purpose].altitude ?? wish.altitude ?? 'high') : null;
}

/** space.indicator: a unit that arrives Drifts the way it faces, unless its player says otherwise. */
export function driftFor(battle: Battle, unit: Unit, { drift, facing }: Wish): number | null {
  if (isFielded(unit) || !inSpace(battle)) return unit.drift;
  return drift === null ? null : snapFacing(drift ?? facing);
}

function whyOutside(battle: Battle, { purpose, zone, near }: DeployPrompt, unit: Unit, at: Point): Refusal | undefined {
  const { radius } = bodyOf(battle, unit);
  if (!encloses(zone, at, radius)) {
    const outside = inches(distance(at, nearestIn(zone, at, radius)));
    const isOwnZone = purpose === 'deploy' || purpose === 'return';
    return refuse(
      `The base is ${outside} inches short of being wholly ${isOwnZone ? 'in your deployment zone' : 'on the table'}.`,
    );
  }
  if (near && !within(gapFrom(near, at), near.reach))
    return refuse(`That is ${inches(gapFrom(near, at) - near.reach)} inches too far.`);
  return inAtmosphere(battle, unit, at) ? refuse('Nothing can be placed in the atmosphere.') : undefined;
}

export function planPlacement(battle: Battle, prompt: DeployPrompt, wish: Wish): Placement | Refusal {
  if (!prompt.units.includes(wish.unit)) return refuse('Pick one of the units that is waiting to be placed.');
  const [unit, at] = [unitOf(battle, wish.unit), snapPoint(wish.at)];
  const altitude = altitudeFor(battle, prompt, unit, wish);
  const footing = whyOutside(battle, prompt, unit, at) ?? footingAtAltitude(battle, unit, altitude, at);
  if (isRefusal(footing)) return footing;

  const mayTurn = prompt.seat === unit.seat && !PURPOSES[prompt.purpose].keepsFacing;
  const pose = { ...at, y: footing.y, facing: mayTurn ? snapFacing(wish.facing) : unit.pose.facing };
  const objection = PURPOSES[prompt.purpose].whyNot?.(battle, { ...unit, pose, altitude }, prompt);
  if (objection) return objection;

  const drawn = canDraw(unit) ? wish.weapon : undefined;
  if (drawn && !carriedBy(battle, unit).some(({ id }) => id === drawn)) return refuse('It carries no such weapon.');
  return {
    unit: unit.id,
    pose,
    altitude,
    drift: driftFor(battle, unit, wish),
    inHand: drawn || unit.inHand,
    danger: footing.danger?.name ?? null,
  };
}
