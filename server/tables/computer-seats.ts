import type { Seat } from '#shared/engine/game';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import { hasLevels } from '#shared/protocol/levels';
import type { ChatLine } from '#shared/protocol/messages';
import type { ToServer } from '#shared/protocol/requests';
import { botAt, levelOf } from '../bots/levels';
import { insertChat } from '../storage/chat';
import type { Database } from '../storage/database';
import { type SeatRow, type StoredTable, updateSeats } from '../storage/tables';
import type { Standing } from './audience';
import { announcement, belongsAt, isComputer, speakerAt, type Visitor } from './seating';

/** A change to which bot plays a seat, if any, and the line of chat that tells everyone. */
export interface BotChange {
  seat: Seat;
  columns: Partial<SeatRow>;
  news: ChatLine;
}

export function seatToChange(table: StoredTable, { player }: Visitor, seat: Seat): SeatRow | Refusal {
  if (!belongsAt(table, player)) return refuse('Only the players and the table’s owner can ask for that.');
  return table.seats[seat] ?? refuse('This table has no such seat.');
}

export function withLevel(
  { table }: Standing,
  asker: Visitor,
  { seat, level }: ToServer['level'],
): BotChange | Refusal {
  const row = seatToChange(table, asker, seat);
  if (isRefusal(row)) return row;
  if (!hasLevels(table.game)) return refuse('The computer has only one level in this game.');
  if (row.bot === null) return refuse('The computer is not playing that seat.');
  if (levelOf(row.bot) === level) return refuse(`It already plays at ${level}.`);
  if (isComputer(row) && table.campaign) return refuse('The computer’s level in a battle is set at its campaign.');
  if (!isComputer(row) && row.player !== asker.player)
    return refuse(`Only ${row.name} chooses how well the computer plays for them.`);
  const news = `${speakerAt(table, asker).name} set the computer to ${level} for ${row.side}.`;
  return { seat, columns: { bot: botAt(level) }, news: announcement(seat, news) };
}

export async function storeBotChange(
  trx: Database,
  tableId: string,
  { seat, columns, news }: BotChange,
): Promise<void> {
  await updateSeats(trx, { table_id: tableId, seat }, columns);
  await insertChat(trx, tableId, news);
}
