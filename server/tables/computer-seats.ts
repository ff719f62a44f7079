import { REFEREE, type Seat } from '#shared/engine/game';
import { GAME_OVER, waitingOn } from '#shared/engine/match';
import { refuse, type Refusal } from '#shared/engine/refusal';
import { hasLevels } from '#shared/protocol/levels';
import type { ChatLine } from '#shared/protocol/messages';
import type { ToServer } from '#shared/protocol/requests';
import { botAt, levelOf } from '../bots/levels';
import { insertChat } from '../storage/chat';
import type { Database } from '../storage/database';
import { updateSeats } from '../storage/tables';
import type { Standing } from './audience';
import { announcement, belongsAt, isComputer, speakerAt, type Visitor } from './seating';

/** A change to which bot plays a seat, if any, and the line of chat that tells everyone. */
export interface BotChange {
  seat: Seat;
  bot: string | null;
  news: ChatLine;
}

const NO_SUCH_SEAT = refuse('This table has no such seat.');
const ONLY_PLAYERS = refuse('Only the players and the table’s owner can ask for that.');

/** The seat stays its player's, with their cards and their say in every request. The bot only answers its prompts. */
export function withStandIn(
  { game, table, match }: Standing,
  asker: Visitor,
  { seat, on }: ToServer['stand-in'],
  isHere: boolean,
): BotChange | Refusal {
  const row = table.seats[seat];
  if (!belongsAt(table, asker.player)) return ONLY_PLAYERS;
  if (!row) return NO_SUCH_SEAT;
  if (row.player === null) return refuse('The computer stands in only for a person who has taken a seat.');
  const [isOwn, awaited] = [row.player === asker.player, waitingOn(game, match)];
  if (awaited === null) return GAME_OVER;
  if (on === (row.bot !== null)) return refuse(`The computer is ${on ? 'already' : 'not'} playing for ${row.name}.`);

  const who = speakerAt(table, asker).name;
  if (!on) {
    const news = isOwn ? `${who} took their seat back.` : `${who} stopped the computer playing for ${row.name}.`;
    return isOwn || !isHere
      ? { seat, bot: null, news: announcement(seat, news) }
      : refuse(`That is up to ${row.name}.`);
  }
  if (!isOwn && isHere) return refuse(`${row.name} is here, so only they can hand their seat to the computer.`);
  // Away from a campaign's page, they may well be at its battle.
  if (!isOwn && awaited === REFEREE) return refuse('A battle is being fought. Ask at its table.');
  const news = `${who} asked the computer to play for ${isOwn ? 'them' : row.name}.`;
  return { seat, bot: botAt('normal'), news: announcement(seat, news) };
}

export function withLevel(
  { table }: Standing,
  asker: Visitor,
  { seat, level }: ToServer['level'],
): BotChange | Refusal {
  const row = table.seats[seat];
  if (!belongsAt(table, asker.player)) return ONLY_PLAYERS;
  if (!row) return NO_SUCH_SEAT;
  if (!hasLevels(table.game)) return refuse('The computer has only one level in this game.');
  if (row.bot === null) return refuse('The computer is not playing that seat.');
  if (levelOf(row.bot) === level) return refuse(`It already plays at ${level}.`);
  if (isComputer(row) && table.campaign) return refuse('The computer’s level in a battle is set at its campaign.');
  if (!isComputer(row) && row.player !== asker.player)
    return refuse(`Only ${row.name} chooses how well the computer plays for them.`);
  const news = `${speakerAt(table, asker).name} set the computer to ${level} for ${row.side}.`;
  return { seat, bot: botAt(level), news: announcement(seat, news) };
}

export const storeBotChange = (db: Database, tableId: string, { seat, bot, news }: BotChange): Promise<void> =>
  db.transaction().execute(async (transaction) => {
    await updateSeats(transaction, { table_id: tableId, seat }, { bot });
    await insertChat(transaction, tableId, news);
  });
