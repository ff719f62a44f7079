import type { Seat } from '../../engine/game';
import { present } from '../../engine/present';
import type { Battle } from '../battle';
import type { SetupFrame } from '../frames';
import { type BattleState, type Choice, type Play, rollDie } from '../play';
import { seatsOfTeam, teamName } from '../teams';
import { forceOf, sideOf } from '../units';

/** A team's players who have not yet been given a turn. One who has conceded waits until the others have. */
function waitingIn(battle: Battle, team: number): Seat[] {
  const waiting = seatsOfTeam(battle.terms, team).filter((seat) => !battle.turnOrder.includes(seat));
  const playing = waiting.filter((seat) => sideOf(battle, seat).standing === 'playing');
  return playing.length > 0 ? playing : waiting;
}

/** A team decides through the first of them. */
export const captainOf = (battle: Battle, team: number | undefined): Seat =>
  present(waitingIn(battle, team ?? 0)[0], 'a player');

/** turn.priority, turn.teams, r.deploy: one die a team, highest first. Those that tie roll again among themselves. */
export function rollPriority(play: Play, teams: number[]): number[] {
  if (teams.length < 2) return teams;
  const rolls = teams.map((team) => rollDie(play, { seat: captainOf(play.state, team) }, 'Priority', String));
  return [6, 5, 4, 3, 2, 1].flatMap((face) =>
    rollPriority(
      play,
      teams.filter((_, index) => rolls[index] === face),
    ),
  );
}

export function offerFirstTurn(state: BattleState, frame: SetupFrame): Choice<SetupFrame> {
  const { ranking } = frame;
  const labelFor = (team: number) => {
    if (team === ranking[0]) return waitingIn(state, team).length > 1 ? 'We go first' : 'I go first';
    return ranking.length > 2 ? `${teamName(state.terms, team)} first` : 'They go first';
  };
  return {
    seat: captainOf(state, ranking[0]),
    question: 'You won Priority. Who deploys first and takes the first turn?',
    routine: false,
    options: ranking.map((first) => ({
      id: `seat-${captainOf(state, first)}`,
      label: labelFor(first),
      detail: teamName(state.terms, first),
      take() {
        frame.ranking = [first, ...ranking.filter((team) => team !== first)];
        return 'next-player';
      },
    })),
  };
}

/** turn.teams: the teams alternate, each naming one of its players, and that order holds for the whole game. */
export function offerNextPlayer(state: BattleState, frame: SetupFrame): Choice<SetupFrame> {
  const [team = 0, ...others] = frame.ranking;
  return {
    seat: captainOf(state, team),
    question: `Which of your team plays ${state.turnOrder.length === 0 ? 'first' : 'next'}? The order holds for the whole game.`,
    routine: false,
    options: waitingIn(state, team).map((seat) => ({
      id: `seat-${seat}`,
      label: forceOf(state, seat).name,
      take(play) {
        if (state.turnOrder.length === 0) {
          state.seat = seat;
          play.emit({ type: 'note', seat, text: `${forceOf(state, seat).name} goes first.` });
        }
        state.turnOrder.push(seat);
        frame.ranking = [...others, team].filter((each) => waitingIn(state, each).length > 0);
        return frame.ranking.length > 0 ? 'next-player' : 'next-placement';
      },
    })),
  };
}
