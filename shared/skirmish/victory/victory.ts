import type { Result } from '../../engine/game';
import { present } from '../../engine/present';
import type { Battle } from '../battle';
import type { Play } from '../play';
import { seatsOfTeam, teamName } from '../teams';
import { sideOf } from '../units';
import { GAME_TYPES } from './game-types';
import { objectiveHolder, pointsOnField, soleLeader } from './standing';
import { knockOutTheFallen, seatsPlaying, stillToPlay, teamsAmong } from './survival';

const QUIET_ROUNDS = 6;

const won = ({ terms }: Battle, team: number | null, reason: string, stalemate = false): Result => ({
  winners: team === null ? [] : seatsOfTeam(terms, team),
  reason,
  stalemate,
});

const tally = (scores: number[]) => scores.toSorted((a, b) => b - a).join(' to ');

/** A team that is out cannot win, whatever it scored first. */
const leaderAmong = (teams: number[], scores: number[]) =>
  soleLeader(scores.map((score, team) => (teams.includes(team) ? score : -1)));

const teamsPlaying = (battle: Battle) => teamsAmong(battle, seatsPlaying(battle));

/** r.wipe */
function byWipeOut(battle: Battle): Result | null {
  const [first, second] = teamsPlaying(battle);
  if (second !== undefined) return null;
  return first === undefined
    ? won(battle, null, 'No unit is left on the field.')
    : won(battle, first, 'The last side on the field.');
}

function byRounds(battle: Battle): Result | null {
  const { rounds, measure, scores, tieBreak } = GAME_TYPES[battle.terms.gameType];
  const [score, teams] = [scores(battle), teamsPlaying(battle)];
  const reached = rounds?.are === 'length' ? battle.round : Math.max(...score);
  if (battle.roundsRolled === null || reached < battle.roundsRolled) return null;

  const [leader, reason] = [leaderAmong(teams, score), `After round ${battle.round}: ${tally(score)} ${measure}.`];
  if (leader !== null || !tieBreak) return won(battle, leader, reason);
  const level = teams.filter((team) => score[team] === Math.max(...teams.map((each) => score[each] ?? 0)));
  return won(
    battle,
    leaderAmong(level, tieBreak(battle)),
    `${reason} Then ${tally(tieBreak(battle))} points on the field.`,
  );
}

/** r.stalemate */
function byStalemate(battle: Battle): Result | null {
  const { options, gameType } = battle.terms;
  const hasLength = GAME_TYPES[gameType].rounds?.are === 'length';
  if (!options.stalemate || hasLength || battle.round - battle.lastEventfulRound < QUIET_ROUNDS) return null;
  const points = pointsOnField(battle);
  return won(
    battle,
    soleLeader(points),
    `Stalemate after ${QUIET_ROUNDS} quiet rounds: ${tally(points)} points left.`,
    true,
  );
}

/** A team's rounds are kept by its first seat. */
function scoreObjective(play: Play): void {
  const battle = play.state;
  const holder = battle.terms.gameType === 'objective' ? objectiveHolder(battle) : null;
  if (holder === null) return;

  const seat = present(seatsOfTeam(battle.terms, holder)[0], 'a seat');
  const held = ++sideOf(battle, seat).objectiveRounds;
  battle.lastEventfulRound = battle.round;
  play.emit({
    type: 'note',
    seat,
    text: `${teamName(battle.terms, holder)} holds the objective: ${held} of ${battle.roundsRolled} rounds.`,
  });
}

/** The victory check of Final Upkeep. */
export function checkVictory(play: Play): Result | null {
  const battle = play.state;
  knockOutTheFallen(play);
  const wipedOut = byWipeOut(battle);
  if (wipedOut || stillToPlay(battle).length > 0) return wipedOut;

  scoreObjective(play);
  return byRounds(battle) ?? byStalemate(battle);
}
