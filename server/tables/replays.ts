import { waitingOn, type Match } from '#shared/engine/match';
import { diceOf, type MatchRecord } from '#shared/engine/record';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { Branch, Position } from '#shared/protocol/requests';
import { hostedGame } from '../games';
import type { Database } from '../storage/database';
import { loadMatch, stateAt, stepsUpTo } from '../storage/matches';
import type { StoredTable } from '../storage/tables';
import { NO_BRANCHES } from './campaign/host';
import { hostOf } from './hosts';
import { openFixture, type Opened } from './opening';
import { belongsAt, describeSeat, isOfCampaign } from './seating';
import { hashOf, replayToken } from './secrets';

/** The match, for someone who is at its table or has its replay link. */
export async function matchToReview(
  db: Database,
  table: StoredTable,
  player: string,
  token = '',
): Promise<Match | Refusal> {
  if (table.lobby !== null) return refuse('The match at this table has not started.');
  const match = await loadMatch(db, table.id);
  const hasLink = hashOf(token) === hashOf(replayToken(match.seed, table.id));
  return hasLink || belongsAt(table, player) || (await isOfCampaign(db, table, player))
    ? match
    : refuse('This replay link is not whole. Ask a player for it again.');
}

/** It holds what a spectator saw. The seed, the players' own commands and all that was hidden are added once the match is over. */
export async function recordOf(db: Database, table: StoredTable, match: Match): Promise<MatchRecord> {
  const dice = diceOf(hostedGame(table.game).game, match);
  return {
    game: table.game,
    title: table.title,
    seats: table.seats.map((seat) => ({ side: seat.side, name: describeSeat(seat, '').name })),
    dice,
    steps: await stepsUpTo(db, table.id, match.promptId, dice.seed !== null),
  };
}

export async function openBranch(db: Database, key: string, table: StoredTable, match: Match, request: Branch): Opened {
  const { game } = hostedGame(table.game);
  if (table.game === 'campaign') return NO_BRANCHES;
  if (waitingOn(game, match) !== null) return refuse('A new game can start from this match once it is over.');
  if (request.step >= match.promptId) return refuse('The match was over by then. Pick an earlier moment.');
  const state = await stateAt(db, table.id, request.step);
  const sides = table.seats.map(({ side }) => side);
  return openFixture(db, key, request, { game: table.game, title: table.title, setup: table.setup, sides, state });
}

export async function openPosition(db: Database, key: string, request: Position): Opened {
  const fixture = hostOf(request).fixtureAt(request.view);
  return isRefusal(fixture) ? fixture : openFixture(db, key, request, fixture);
}
