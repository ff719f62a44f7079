import { cachedByIdentity } from '../../engine/collections';
import { present } from '../../engine/present';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { snapPoint } from '../../geometry/measure';
import { whyCannotAmbush } from '../ambush/spots';
import type { Battle, Unit } from '../battle';
import type { Command, CommandOf } from '../commands';
import { removeFromField, stow } from '../damage/departure';
import type { Arrival } from '../events';
import type { PlacementFrame } from '../frames';
import { engagementOf } from '../melee/stir';
import { journeyTo } from '../movement/room';
import { travel } from '../movement/travel';
import { type BattleState, note, type Play, type Procedure } from '../play';
import type { DeployPrompt, PurposeId } from '../prompts';
import type { UnitId } from '../terms';
import { whyNoBerth } from '../transport/berths';
import { findUnit, forceOf, unitOf } from '../units';
import { arrive } from './arrive';
import { type Placement, planPlacement } from './plan';
import { PURPOSES } from './purposes';
import { placementFrame } from './request';
import { goodPlacement, hasRoom, withRoomFor } from './spots';

const ARRIVES_BY: Partial<Record<PurposeId, Arrival>> = {
  deploy: 'deploy',
  return: 'deploy',
  infiltrate: 'ambush',
  unload: 'unload',
  crash: 'unload',
  launch: 'launch',
};

/** Fights wait for the rest of deployment, of an Ambush, or of a collapse. */
const STARTS_FIGHTS: PurposeId[] = ['return', 'infiltrate', 'unload', 'crash', 'launch'];

function put(play: Play, frame: PlacementFrame, { danger, ...spot }: Placement): 'next' {
  const { prompt } = frame;
  const [unit, arrival] = [unitOf(play.state, spot.unit), ARRIVES_BY[prompt.purpose]];
  frame.placed.push(unit.id);
  prompt.mayPass ||= PURPOSES[prompt.purpose].oneIsEnough === true;

  if (arrival) arrive(play, { ...spot, danger }, arrival);
  else if (prompt.purpose === 'ambush') prompt.named.push(spot);
  else
    travel(play, unit, {
      ...journeyTo(unit, { pose: spot.pose, danger: null }),
      gait: prompt.purpose === 'face' ? 'turn' : 'shifted',
    });

  if (prompt.purpose === 'ambush') note(play, unit, 'is about to Ambush.');
  if (prompt.purpose === 'shift')
    play.call(placementFrame(play.state, 'face', [unit], { near: { corners: [snapPoint(unit.pose)], reach: 0 } }));
  return 'next';
}

/** Every table on a server waits while one is ruled on, so a vast game asks again after this many. */
const MOST_PLACED_AT_ONCE = 60;

/** A Play lasts for one command. */
const placedBy = cachedByIdentity<Play, { units: number }>(() => ({ units: 0 }));

function placeAutomatically(play: Play, frame: PlacementFrame): 'next' {
  placedBy(play).units++;
  const unit = unitOf(play.state, present(frame.prompt.units[0], 'a unit to place'));
  return put(play, frame, present(goodPlacement(play.state, frame.prompt, unit), 'the room that was found for it'));
}

function pass(play: Play, { prompt: { seat, purpose, named } }: PlacementFrame): 'finish' {
  if (named.length === 0)
    play.emit({
      type: 'note',
      seat,
      text: `${forceOf(play.state, seat).name} chooses “${PURPOSES[purpose].pass}”.`,
    });
  return 'finish';
}

/** setup.reserve, r.transport */
function planHold(
  battle: Battle,
  prompt: DeployPrompt,
  command: CommandOf<'hold'>,
): { unit: Unit; carrier: Unit | null } | Refusal {
  if (prompt.purpose !== 'deploy' || !prompt.units.includes(command.unit))
    return refuse('Only a unit that is waiting to deploy can be held back.');
  const [unit, carrier] = [unitOf(battle, command.unit), findUnit(battle, command.aboard)];
  if (command.aboard === undefined) return whyCannotAmbush(battle, unit) ?? { unit, carrier: null };
  return carrier ? (whyNoBerth(battle, carrier, unit) ?? { unit, carrier }) : refuse('There is no such carrier.');
}

/** Every legal way to keep a unit off the field in deployment. */
export const holdsFor = (battle: Battle, prompt: DeployPrompt, unit: UnitId): CommandOf<'hold'>[] =>
  [
    { type: 'hold' as const, unit },
    ...battle.units.map(({ id }) => ({ type: 'hold' as const, unit, aboard: id })),
  ].filter((command) => !isRefusal(planHold(battle, prompt, command)));

const setupIn = ({ stack }: BattleState) => stack.find((frame) => frame.kind === 'setup');

function answer(play: Play, frame: PlacementFrame, command: Command): PlacementFrame['at'] | Refusal {
  const { prompt } = frame;
  switch (command.type) {
    case 'deploy': {
      const plan = planPlacement(play.state, prompt, command);
      return isRefusal(plan) ? plan : put(play, frame, plan);
    }
    case 'auto-deploy':
      setupIn(play.state)?.automatic.push(prompt.seat);
      return PURPOSES[prompt.purpose].mayStay ? pass(play, frame) : placeAutomatically(play, frame);
    case 'hold': {
      const plan = planHold(play.state, prompt, command);
      if (isRefusal(plan)) return plan;
      stow(play, plan.unit, plan.carrier);
      return 'finish';
    }
    case 'pass':
      return prompt.mayPass ? pass(play, frame) : refuse('A unit has to be placed first.');
    default:
      return refuse(
        prompt.purpose === 'deploy' ? 'Deploy a unit first.' : `First: ${PURPOSES[prompt.purpose].question}`,
      );
  }
}

/** Narrows the prompt to the units that can still be placed. One that must be, and has no room anywhere, sits the battle out. */
function next(play: Play, frame: PlacementFrame): PlacementFrame['at'] {
  const battle = play.state;
  const { waiting, widens, mayStay } = PURPOSES[frame.prompt.purpose];
  const left = frame.prompt.units
    .map((id) => unitOf(battle, id))
    .filter(({ id, status }) => status === waiting && !frame.placed.includes(id));
  if (frame.placed.length >= frame.most) return 'finish';

  const units = widens || mayStay ? left : left.filter((unit) => hasRoom(battle, frame.prompt, unit));
  const [first] = units;
  if (!first) return 'finish';
  frame.prompt.units = units.map(({ id }) => id);

  const prompt = widens ? withRoomFor(battle, frame.prompt, first) : frame.prompt;
  if (!prompt) {
    note(play, first, 'finds no room on the table, and stays out.');
    removeFromField(play, first, 'withdrawn');
    return 'next';
  }
  frame.prompt = prompt;
  const isAutomatic = setupIn(battle)?.automatic.includes(prompt.seat) && placedBy(play).units < MOST_PLACED_AT_ONCE;
  return isAutomatic ? placeAutomatically(play, frame) : 'place';
}

export const placement: Procedure<PlacementFrame> = {
  next,
  place: { ask: (_, { prompt }) => prompt, answer },
  finish(play, { prompt: { purpose, named }, placed }) {
    if (named.length > 0) play.call({ kind: 'ambush', at: 'next-roll', named });
    if (named.length > 0 || STARTS_FIGHTS.includes(purpose))
      play.call(engagementOf(placed.map((id) => unitOf(play.state, id))));
    return 'done';
  },
};
