import type { Result, Seat } from '../../engine/game';
import type { Battle } from '../battle';
import type { Play } from '../play';
import { fieldedBy, forceOf, sideOf } from '../units';
import { GAME_TYPES } from './game-types';
import { objectiveHolder, pointsOnField, soleLeader } from './standing';

const QUIET_ROUNDS = 6;

const won = (winner: Seat | null, reason: string, stalemate = false): Result => ({
  winners: winner === null ? [] : [winner],
  reason,
  stalemate,
});

const tally = (scores: number[]) => scores.toSorted((a, b) => b - a).join(' to ');

export const seatsStanding = (battle: Battle): Seat[] =>
  battle.turnOrder.filter((seat) => fieldedBy(battle, seat).length > 0);

/** r.wipe */
function byWipeOut(battle: Battle): Result | null {
  const [first, second] = seatsStanding(battle);
  if (second !== undefined) return null;
  return first === undefined ? won(null, 'No unit is left on the field.') : won(first, 'The last side on the field.');
}

function byRounds(battle: Battle): Result | null {
  const { rounds, measure, scores, tieBreak } = GAME_TYPES[battle.terms.gameType];
  const score = scores(battle);
  const reached = rounds?.are === 'length' ? battle.round : Math.max(...score);
  if (battle.roundsRolled === null || reached < battle.roundsRolled) return null;
  const reason = `After round ${battle.round}: ${tally(score)} ${measure}.`;
  if (soleLeader(score) !== null || !tieBreak) return won(soleLeader(score), reason);
  return won(soleLeader(tieBreak(battle)), `${reason} Then ${tally(tieBreak(battle))} points on the field.`);
}

/** r.stalemate */
function byStalemate(battle: Battle): Result | null {
  const { options, gameType } = battle.terms;
  const hasLength = GAME_TYPES[gameType].rounds?.are === 'length';
  if (!options.stalemate || hasLength || battle.round - battle.lastEventfulRound < QUIET_ROUNDS) return null;
  const points = pointsOnField(battle);
  return won(soleLeader(points), `Stalemate after ${QUIET_ROUNDS} quiet rounds: ${tally(points)} points left.`, true);
}

function scoreObjective(play: Play): void {
  const battle = play.state;
  const holder = battle.terms.gameType === 'objective' ? objectiveHolder(battle) : null;
  if (holder === null) return;
  const held = ++sideOf(battle, holder).objectiveRounds;
  battle.lastEventfulRound = battle.round;
  const text = `${forceOf(battle, holder).name} holds the objective: ${held} of ${battle.roundsRolled} rounds.`;
  play.emit({ type: 'note', seat: holder, text });
}

/** The victory check of Final Upkeep. */
export function checkVictory(play: Play): Result | null {
  const battle = play.state;
  const wipedOut = byWipeOut(battle);
  if (wipedOut || battle.seat !== battle.turnOrder.at(-1)) return wipedOut;
  scoreObjective(play);
  return byRounds(battle) ?? byStalemate(battle);
}
