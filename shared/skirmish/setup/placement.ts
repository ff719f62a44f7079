import { present } from '../../engine/present';
import { isRefusal, refuse, type Refusal } from '../../engine/refusal';
import { distance, encloses, nearestIn, snapFacing, snapPoint, type Pose } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { inches } from '../figures';
import type { PlacementFrame } from '../frames';
import { footingAt } from '../movement/footing';
import { note, type Play, type Procedure } from '../play';
import type { DeployPrompt } from '../prompts';
import { bodyOf, unitOf } from '../units';
import { carriedBy } from '../weapons';
import { freshUnit, generatePilot } from './muster';
import { facingTheEnemy, goodSpot, zoneWithRoom } from './spots';

export interface Placement {
  unit: Unit;
  pose: Pose;
  inHand: string | null;
}

export function planPlacement(battle: Battle, prompt: DeployPrompt, command: CommandOf<'deploy'>): Placement | Refusal {
  if (!prompt.units.includes(command.unit)) return refuse('Pick one of your units that is waiting to deploy.');
  const unit = unitOf(battle, command.unit);
  const { radius } = bodyOf(battle, unit);
  const at = snapPoint(command.at);
  if (!encloses(prompt.zone, at, radius)) {
    const outside = distance(at, nearestIn(prompt.zone, at, radius));
    return refuse(`The base is ${inches(outside)} inches short of being wholly in your deployment zone.`);
  }
  const footing = footingAt(battle, unit, at);
  if (isRefusal(footing)) return footing;

  const carried = carriedBy(battle, unit);
  if (command.weapon && !carried.some(({ id }) => id === command.weapon)) return refuse('It carries no such weapon.');
  const pose = { ...at, y: footing.y, facing: snapFacing(command.facing) };
  return { unit, pose, inHand: command.weapon || unit.inHand };
}

function place(play: Play, { unit, pose, inHand }: Placement): void {
  Object.assign(unit, { status: 'fielded', pose, inHand });
  play.emit({ type: 'placed', unit: unit.id, pose, inHand });
}

export function placeAutomatically(play: Play, prompt: DeployPrompt): void {
  const unit = unitOf(play.state, present(prompt.units[0], 'a unit to deploy'));
  const at = present(goodSpot(play.state, unit, prompt.zone), 'the room that the zone was chosen for');
  const placement = planPlacement(play.state, prompt, { type: 'deploy', unit: unit.id, at, facing: prompt.facing });
  if (isRefusal(placement)) throw new Error(placement.refused);
  place(play, placement);
}

/** Asks for one of these units to be placed. If the table has no room for the first, it sits the battle out. */
export function deployPrompt(play: Play, first: Unit, others: Unit[] = []): DeployPrompt | undefined {
  const zone = zoneWithRoom(play.state, first);
  if (!zone) {
    first.status = 'withdrawn';
    note(play, first, 'finds no room on the table, and stays out.');
    return undefined;
  }
  const units = [first, ...others].map(({ id }) => id);
  return { kind: 'deploy', seat: first.seat, units, zone, facing: facingTheEnemy(play.state, first) };
}

/** r.reserves */
export function returnToField(play: Play, unit: Unit): void {
  Object.assign(unit, freshUnit(play.state.terms, unit.id, unit.seat), { replacementPilot: true });
  generatePilot(play, unit);
  const prompt = deployPrompt(play, unit);
  if (!prompt) return;
  play.call({ kind: 'placement', at: 'place', prompt });
  play.call({ kind: 'engagement', at: 'look', stirred: [unit.id], resolved: [], charge: null });
}

export const placement: Procedure<PlacementFrame> = {
  place: {
    ask: (_, { prompt }) => prompt,
    answer(play, { prompt }, command) {
      if (command.type === 'auto-deploy') {
        play.state.stack.find((frame) => frame.kind === 'setup')?.automatic.push(prompt.seat);
        placeAutomatically(play, prompt);
        return 'done';
      }
      const plan =
        command.type === 'deploy' ? planPlacement(play.state, prompt, command) : refuse('Deploy a unit first.');
      if (isRefusal(plan)) return plan;
      place(play, plan);
      return 'done';
    },
  },
};
