import { viewOf } from '#shared/engine/match';
import { present } from '#shared/engine/present';
import { battleTableOf } from '#shared/protocol/campaign';
import { loadMatch, resultOf } from '../../storage/matches';
import { type StoredTable, unfinishedBattlesOf } from '../../storage/tables';
import { open } from '../opening';
import type { Steward } from '../steward';
import { awaitedIn, battleTableFor, holdersFor, reportFrom, reseatBattle } from './battles';

/**
 * A battle's table is stored with the step that calls for it, and its result is a command of the campaign's own,
 * which the rules take once. So a crash at any moment neither loses a result nor counts one twice.
 */
const ofCampaign: Steward = {
  alongside({ table, match }, next) {
    const clash = awaitedIn(next);
    if (!clash || clash.number === awaitedIn(match)?.number) return undefined;
    const battle = battleTableFor(table, next, clash);
    return (transaction) => open(transaction, battle);
  },

  async errandAt({ db, wake }, { table, match }) {
    const clash = awaitedIn(match);
    const id = clash && battleTableOf(table.id, clash.number);
    if (id && (await resultOf(db, id)))
      return match.proposal
        ? { motion: { type: 'decline' } }
        : { command: { type: 'report', report: await reportFrom(db, id, match) } };
    if (id) await reseatBattle(db, id, holdersFor(table, match, clash));
    for (const battle of await unfinishedBattlesOf(db, table.id)) wake(battle);
    return undefined;
  },
};

/** A battle that is no longer awaited, as its result was typed in, is closed as a draw. */
const ofBattle: Steward = {
  async errandAt({ db, wake }, { game, table, match }, isWoken) {
    const [campaign, isOver] = [present(table.campaign, 'a campaign'), viewOf(game, match, null).result !== null];
    if (!isOver && !isWoken) return undefined;
    const clash = awaitedIn(await loadMatch(db, campaign));
    const isAwaited = clash !== null && battleTableOf(campaign, clash.number) === table.id;
    if (isOver && isAwaited) wake(campaign);
    return isOver || isAwaited ? undefined : { motion: { type: match.proposal ? 'decline' : 'draw' } };
  },
};

export const stewardOf = ({ game, campaign }: StoredTable): Steward | undefined =>
  game === 'campaign' ? ofCampaign : campaign === null ? undefined : ofBattle;
