import { refuse, type Refusal } from '#shared/engine/refusal';
import type { ChatLine, Note } from '#shared/protocol/messages';
import { insertChat } from '../storage/chat';
import type { Database } from '../storage/database';
import { updateSeats, type SeatRow, type StoredTable } from '../storage/tables';
import { isComputer, seatsHeldBy } from './seating';

/** Older ones are still in the chat. */
const MOST_UNREAD = 5;

const notesAt = ({ notes }: SeatRow) => JSON.parse(notes) as Note[];

export const withNote = (seat: SeatRow, note: Note): string =>
  JSON.stringify([...notesAt(seat), note].slice(-MOST_UNREAD));

export const withoutNote = (seat: SeatRow, { name, text }: Note): string =>
  JSON.stringify(notesAt(seat).filter((note) => note.name !== name || note.text !== text));

export const notesFor = (seats: SeatRow[], player: string): Note[] =>
  seats
    .filter((seat) => seat.player === player)
    .slice(0, 1)
    .flatMap(notesAt);

/** A note is a line of chat that also waits at the other people's seats until they have read it. */
export async function leaveNote(
  trx: Database,
  table: StoredTable,
  player: string,
  text: string,
): Promise<ChatLine | Refusal> {
  const [own] = seatsHeldBy(table, player);
  const others = table.seats.filter((seat) => !isComputer(seat) && seat.player !== player);
  if (!own || others.length === 0) return refuse('A note goes from one player to the others, and there are none.');
  const note = { name: own.name ?? own.side, text };
  const line = { ...note, seat: own.seat };
  await insertChat(trx, table.id, line, player);
  for (const other of others)
    await updateSeats(trx, { table_id: table.id, seat: other.seat }, { notes: withNote(other, note) });
  return line;
}
