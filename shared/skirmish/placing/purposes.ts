import { type Refusal, refuse } from '../../engine/refusal';
import { whyNotAmbushAt, whyNotAmbushFrom } from '../ambush/spots';
import type { Altitude, Battle, Unit } from '../battle';
import { foesInRange } from '../melee/range';
import type { DeployPrompt, PurposeId } from '../prompts';
import { nameOf } from '../units';
import { gapFrom } from './surround';

/** One of the reasons for which a player is asked to put a unit down. */
export interface Purpose {
  question: string;
  /** On the button that confirms a spot, and the one that leaves it at that. */
  verb: string;
  pass?: string;
  /** The status of a unit that is still to be placed. */
  waiting: Unit['status'];
  /** Having placed one unit, the player may stop. */
  oneIsEnough?: true;
  /** It cannot be left undone, so the ground allowed grows until there is room. */
  widens?: true;
  /** The unit is already where it may stay. */
  mayStay?: true;
  keepsFacing?: true;
  /** A unit that Ambushes from water must be put in it. */
  ambushes?: true;
  /** The altitude at which a flier arrives, if it has no choice. */
  altitude?: Altitude;
  whyNot?(battle: Battle, unit: Unit, prompt: DeployPrompt): Refusal | undefined;
}

const inReachOfEnemy = (battle: Battle, unit: Unit) => {
  const [foe] = foesInRange(battle, unit);
  return foe && refuse(`That is in close combat range of ${nameOf(battle, foe)}.`);
};

const onTheWreckage = (_: Battle, { pose }: Unit, { near }: DeployPrompt) =>
  near && gapFrom(near, pose) === 0 ? refuse('It must get clear of what fell.') : undefined;

export const PURPOSES: Record<PurposeId, Purpose> = {
  deploy: { question: 'Deploy a unit in your zone.', verb: 'Deploy', waiting: 'undeployed', widens: true },
  return: { question: 'Place the returning unit in your zone.', verb: 'Deploy', waiting: 'undeployed', widens: true },
  ambush: {
    question: 'Name a spot for each unit that is to Ambush now. Then they all roll.',
    verb: 'Ambush here',
    pass: 'Stay hidden',
    waiting: 'reserve',
    ambushes: true,
    whyNot: whyNotAmbushAt,
  },
  infiltrate: {
    question: 'Place the infiltrating unit.',
    verb: 'Infiltrate',
    waiting: 'reserve',
    ambushes: true,
    whyNot: whyNotAmbushAt,
  },
  shift: {
    question: 'The Ambush has gone astray. You may move the enemy unit.',
    verb: 'Put it here',
    pass: 'Leave it there',
    waiting: 'fielded',
    mayStay: true,
    ambushes: true,
    whyNot: whyNotAmbushFrom,
  },
  face: {
    question: 'Your unit has been moved. Which way does it face?',
    verb: 'Face this way',
    pass: 'Keep its facing',
    waiting: 'fielded',
    mayStay: true,
  },
  unload: {
    question: 'Set a passenger down beside its carrier.',
    verb: 'Set down',
    pass: 'The rest stay aboard',
    waiting: 'aboard',
    oneIsEnough: true,
  },
  crash: { question: 'Place the survivor beside the wreck.', verb: 'Set down', waiting: 'aboard', widens: true },
  launch: {
    question: 'Launch a swarm.',
    verb: 'Launch',
    pass: 'Launch no more',
    waiting: 'aboard',
    oneIsEnough: true,
    altitude: 'low',
    whyNot: inReachOfEnemy,
  },
  collapse: {
    question: 'It is coming down. Move your unit clear.',
    verb: 'Scramble',
    waiting: 'fielded',
    widens: true,
    whyNot: onTheWreckage,
  },
  dodge: {
    question: 'Your unit has slipped the attack unharmed. You may move it anywhere in the lit ring.',
    verb: 'Slip here',
    pass: 'Stay where it is',
    waiting: 'fielded',
    mayStay: true,
    keepsFacing: true,
    whyNot: inReachOfEnemy,
  },
};

export const passLabel = ({ purpose, named }: DeployPrompt): string | undefined =>
  named.length > 0 ? 'Roll for the Ambush' : PURPOSES[purpose].pass;
