import type { Seat } from '../../engine/game';
import { present } from '../../engine/present';
import type { Battle } from '../battle';
import type { SetupFrame } from '../frames';
import { rollDie, type Play, type Procedure } from '../play';
import { fielded, forceOf } from '../units';
import { GAME_TYPES } from '../victory/game-types';
import { generatePilots } from './muster';
import { deployPrompt, placeAutomatically } from './placement';

const seatsOf = (battle: Battle): Seat[] => battle.sides.map((_, seat) => seat);

/** turn.priority */
function rollPriority(play: Play, seats: Seat[]): Seat {
  const rolls = seats.map((seat) => rollDie(play, { seat }, 'Priority', String));
  const highest = seats.filter((_, index) => rolls[index] === Math.max(...rolls));
  return highest.length > 1 ? rollPriority(play, highest) : present(highest[0], 'a seat');
}

function rollRounds(play: Play, seat: Seat): number | null {
  const { rounds } = GAME_TYPES[play.state.terms.gameType];
  if (!rounds) return null;
  const outcome = (face: number) =>
    rounds.are === 'length'
      ? `the game lasts ${face + rounds.plus} rounds`
      : `hold it for ${face + rounds.plus} rounds`;
  return rollDie(play, { seat }, rounds.are === 'length' ? 'Game length' : 'Objective', outcome) + rounds.plus;
}

/** setup.deploy: the sides take turns, and one with nothing left to place is passed over. */
function nextToDeploy(battle: Battle, frame: SetupFrame) {
  for (const _ of battle.turnOrder) {
    const seat = battle.turnOrder[frame.placements++ % battle.turnOrder.length];
    const waiting = battle.units.filter((unit) => unit.seat === seat && unit.status === 'undeployed');
    if (waiting.length > 0) return waiting;
  }
  return [];
}

export const setup: Procedure<SetupFrame> = {
  roll(play, frame) {
    generatePilots(play);
    frame.priority = rollPriority(play, seatsOf(play.state));
    play.state.roundsRolled = rollRounds(play, frame.priority);
    return 'first-turn';
  },

  'first-turn': {
    offer(state, { priority }) {
      const others = seatsOf(state).filter((seat) => seat !== priority);
      return {
        seat: priority,
        question: 'You won Priority. Who deploys first and takes the first turn?',
        routine: false,
        options: [priority, ...others].map((first) => ({
          id: `seat-${first}`,
          label: first === priority ? 'I go first' : 'They go first',
          detail: forceOf(state, first).name,
          take(play) {
            state.turnOrder = [first, ...seatsOf(state).filter((seat) => seat !== first)];
            state.seat = first;
            play.emit({ type: 'note', seat: first, text: `${forceOf(state, first).name} goes first.` });
            return 'next-placement';
          },
        })),
      };
    },
  },

  'next-placement'(play, frame) {
    const [first, ...others] = nextToDeploy(play.state, frame);
    if (!first) return 'begin';
    const prompt = deployPrompt(play, first, others);
    if (prompt && frame.automatic.includes(first.seat)) placeAutomatically(play, prompt);
    else if (prompt) play.call({ kind: 'placement', at: 'place', prompt });
    return 'next-placement';
  },

  begin(play) {
    const stirred = fielded(play.state).map(({ id }) => id);
    play.call({ kind: 'engagement', at: 'look', stirred, resolved: [], charge: null });
    play.call({ kind: 'turn', at: 'initial-upkeep' });
    return 'done';
  },
};
