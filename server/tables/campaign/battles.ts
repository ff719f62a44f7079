import { reportOf } from '#shared/campaign/battles/report';
import { battleTerms } from '#shared/campaign/battles/table';
import type { Report } from '#shared/campaign/commands';
import type { CampaignState } from '#shared/campaign/play';
import type { Clash } from '#shared/campaign/war';
import { voidedIn } from '#shared/engine/events';
import type { Match } from '#shared/engine/match';
import { present } from '#shared/engine/present';
import { battleTableOf } from '#shared/protocol/campaign';
import type { Battle } from '#shared/skirmish/battle';
import type { BattleEvent } from '#shared/skirmish/events';
import { botAt } from '../../bots/levels';
import { catalogue } from '../../content';
import type { Database } from '../../storage/database';
import { loadMatch, stateAt, stepsUpTo } from '../../storage/matches';
import { NO_NOTES, findTable, type SeatRow, type StoredTable, updateSeats } from '../../storage/tables';
import { randomSeed } from '../secrets';

const warOf = ({ state }: Match): CampaignState => state as CampaignState;

/** The battle that a campaign is waiting for, if any. */
export function awaitedIn(match: Match): Clash | null {
  const { clash, result } = warOf(match);
  return clash?.gameType && !result && !match.settlement ? clash : null;
}

/** Who holds each seat of a battle: whoever holds that side in the campaign, unless it is left to the computer. */
export const holdersFor = (
  campaign: StoredTable,
  match: Match,
  { forces, how }: Clash,
): Pick<SeatRow, 'bot' | 'stand_in_from' | 'player' | 'name'>[] =>
  forces.map(({ seat }) => {
    const { bot, stand_in_from, player, name } = present(campaign.seats[seat], 'a seat');
    const isLeft = how === 'bots' || warOf(match).sides[seat]?.standing !== 'playing';
    return isLeft
      ? { bot: bot ?? botAt(), stand_in_from: null, player: null, name: null }
      : { bot, stand_in_from, player, name };
  });

/** A battle starts with its campaign's stand-ins. After that, whether one plays for a person is settled at the battle. */
export async function reseatBattle(db: Database, id: string, holders: ReturnType<typeof holdersFor>): Promise<void> {
  const { seats } = present(await findTable(db, id), 'the battle');
  for (const [seat, holder] of holders.entries()) {
    const isSamePerson = holder.player !== null && holder.player === seats[seat]?.player;
    await updateSeats(db, { table_id: id, seat }, isSamePerson ? { name: holder.name } : holder);
  }
}

/** It shares its campaign's owner and spectators' link. */
export function battleTableFor(campaign: StoredTable, match: Match, clash: Clash): StoredTable {
  const [id, terms] = [
    battleTableOf(campaign.id, clash.number),
    battleTerms(warOf(match), catalogue.terrain, randomSeed()),
  ];
  const seats = holdersFor(campaign, match, clash).map((holder, seat): SeatRow => ({
    ...{ ...holder, table_id: id, seat, side: present(terms.forces[seat], 'a force').name },
    ...{ invitation_hash: null, invitations_issued: 0, asks_everything: 0, stops: null, notes: NO_NOTES },
  }));
  const title = `${warOf(match).terms.name}: ${clash.name}`;
  return {
    ...campaign,
    id,
    game: 'skirmish',
    title,
    setup: JSON.stringify(terms),
    rematch: null,
    campaign: campaign.id,
    seats,
  };
}

/** Read from a finished battle's journal. */
export async function reportFrom(db: Database, tableId: string, campaign: Match): Promise<Report> {
  const { state, promptId, settlement } = await loadMatch(db, tableId);
  const log = (await stepsUpTo(db, tableId, promptId, false)).flatMap(({ events }) => events as BattleEvent[]);
  const voided = voidedIn(log);
  const events = log.filter((_, place) => !voided.has(place));
  return reportOf(
    warOf(campaign),
    { first: (await stateAt(db, tableId, 0)) as Battle, events, last: state as Battle },
    settlement,
  );
}
