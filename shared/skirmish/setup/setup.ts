import { range } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import { present } from '../../engine/present';
import type { Battle } from '../battle';
import { rollConditions } from '../conditions/rolls';
import type { SetupFrame } from '../frames';
import { engagementOf } from '../melee/stir';
import { placementFrame } from '../placing/request';
import { type Play, type Procedure, rollDie } from '../play';
import { teamsOf } from '../teams';
import { fielded, forceOf } from '../units';
import { GAME_TYPES } from '../victory/game-types';
import { dismissConceded, seatsPlaying } from '../victory/survival';
import { generatePilots } from './muster';
import { placeAsWritten } from './pre-placed';
import { captainOf, offerFirstTurn, offerNextPlayer, rollPriority } from './priority';

function rollRounds(play: Play, seat: Seat): number | null {
  const { rounds } = GAME_TYPES[play.state.terms.gameType];
  if (!rounds) return null;
  if (play.state.terms.rounds) return play.state.terms.rounds;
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
    frame.ranking = rollPriority(play, range(teamsOf(play.state.terms).length));
    const winner = captainOf(play.state, frame.ranking[0]);
    play.state.roundsRolled = rollRounds(play, winner);
    rollConditions(play, winner);
    placeAsWritten(play);
    return 'first-turn';
  },

  'first-turn': { offer: offerFirstTurn },
  'next-player': { offer: offerNextPlayer },

  'next-placement'(play, frame) {
    const battle = play.state;
    dismissConceded(play);
    const waiting = nextToDeploy(battle, frame);
    if (!waiting[0]) return 'begin';
    play.call(placementFrame(battle, 'deploy', waiting, { zone: forceOf(battle, waiting[0].seat).zone, most: 1 }));
    return 'next-placement';
  },

  begin(play) {
    play.state.seat = present(seatsPlaying(play.state)[0], 'a player');
    play.call(engagementOf(fielded(play.state)));
    play.call({ kind: 'turn', at: 'new-round' });
    return 'done';
  },
};
