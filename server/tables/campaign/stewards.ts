import { waitingOn } from '#shared/engine/match';
import { present } from '#shared/engine/present';
import { battleTableOf } from '#shared/protocol/campaign';
import { MOST_DECISIONS } from '../../bots/bot-game';
import type { Database } from '../../storage/database';
import { loadMatch } from '../../storage/matches';
import { resultOf, type StoredTable, unfinishedBattlesOf } from '../../storage/tables';
import type { Standing } from '../audience';
import { open } from '../opening';
import { isComputer } from '../seating';
import type { Errand, Steward } from '../steward';
import { awaitedIn, battleTableFor, holdersFor, reportFrom, reseatBattle } from './battles';
import { noteRequest } from './request-notes';

const [DECLINE, DRAW]: [Errand, Errand] = [{ motion: { type: 'decline' } }, { motion: { type: 'draw' } }];

const isOver = ({ game, match }: Standing) => waitingOn(game, match) === null;

/** Computers may never finish a game, and would play it for as long as the server runs. */
function isEndless(standing: Standing): boolean {
  const { game, table, match } = standing;
  const isLeftToComputers = table.seats.every(({ bot, seat }) => bot || game.isOut?.(match.state, seat));
  return match.promptId >= MOST_DECISIONS && isLeftToComputers && !isOver(standing);
}

/**
 * A battle's table is stored with the step that calls for it, and its result is a command of the campaign's own,
 * which the rules take once. So a crash at any moment neither loses a result nor counts one twice.
 */
const ofCampaign: Steward = {
  alongside({ table, match }, next) {
    const [earlier, clash] = [awaitedIn(match), awaitedIn(next)];
    if (earlier && (match.proposal || next.proposal)) return noteRequest(table.id, earlier, next.proposal);
    if (!clash || clash.number === earlier?.number) return undefined;
    const battle = battleTableFor(table, next, clash);
    return (transaction) => open(transaction, battle);
  },

  async errandAt({ db, wake, write }, standing) {
    if (isEndless(standing)) return standing.match.proposal ? DECLINE : DRAW;
    const { table, match } = standing;
    const clash = awaitedIn(match);
    if (clash) {
      const id = battleTableOf(table.id, clash.number);
      if (await resultOf(db, id))
        return match.proposal ? DECLINE : { command: { type: 'report', report: await reportFrom(db, id, match) } };
      await write((trx) => reseatBattle(trx, id, holdersFor(table, match, clash)));
    }
    for (const battle of await unfinishedBattlesOf(db, table.id)) wake(battle);
    return undefined;
  },
};

async function isAwaited(db: Database, campaign: string, battle: string): Promise<boolean> {
  const clash = awaitedIn(await loadMatch(db, campaign));
  return clash !== null && battleTableOf(campaign, clash.number) === battle;
}

/** A battle that is no longer awaited, as its result was typed in, is closed as a draw. */
const ofBattle: Steward = {
  async errandAt({ db, wake }, standing, isWoken) {
    const { table, match } = standing;
    const campaign = present(table.campaign, 'a campaign');
    if (isOver(standing)) {
      if (await isAwaited(db, campaign, table.id)) wake(campaign);
      return undefined;
    }
    // The seat went to the computer after it was asked, and a bot answers only the game's own prompts.
    if (table.seats.some((row) => isComputer(row) && match.proposal?.waitingFor.includes(row.seat))) return DECLINE;
    const isToClose = isEndless(standing) || (isWoken && !(await isAwaited(db, campaign, table.id)));
    if (!isToClose) return undefined;
    return match.proposal ? DECLINE : DRAW;
  },
};

export const stewardOf = ({ game, campaign }: StoredTable): Steward | undefined =>
  game === 'campaign' ? ofCampaign : campaign === null ? undefined : ofBattle;
