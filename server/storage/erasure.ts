import type { Note } from '#shared/protocol/messages';
import { deleteUploadsOf } from './assets';
import { insertChat } from './chat';
import type { Database } from './database';
import { exclusively } from './dialect';
import { lobbyOf, saveAgreement } from './lobbies';
import { NO_NOTES, findTable, updateSeats, type StoredTable } from './tables';

const FREE_SEAT = {
  player: null,
  name: null,
  bot: null,
  stand_in_from: null,
  asks_everything: 0,
  stops: null,
  notes: NO_NOTES,
} as const;

/** A table, and then its battles if it is a campaign's. */
export async function familyIds(db: Database, id: string): Promise<string[]> {
  const battles = await db.selectFrom('tables').select('id').where('campaign', '=', id).execute();
  return [id, ...battles.map((battle) => battle.id)];
}

/** Its match, seats, chat and battles go with it. */
export async function deleteTable(db: Database, id: string): Promise<void> {
  await exclusively(db, id, (trx) => trx.deleteFrom('tables').where('id', '=', id).execute());
}

/** Takes a player's words off one table, with the announcements and notes that name them. */
async function unsay(trx: Database, { id, seats, lobby }: StoredTable, player: string): Promise<void> {
  const chat = await trx.selectFrom('chat').selectAll().where('table_id', '=', id).execute();
  const names = [...seats, ...chat].flatMap((row) => (row.player === player ? (row.name ?? []) : []));
  const isNamedIn = (text: string) => names.some((name) => text.includes(name));

  const lines = chat.filter((line) => line.player === player || (line.player === null && isNamedIn(line.text)));
  if (lines.length > 0)
    await trx
      .deleteFrom('chat')
      .where('table_id', '=', id)
      .where(
        'line',
        'in',
        lines.map(({ line }) => line),
      )
      .execute();
  for (const { seat, notes } of seats) {
    const kept = (JSON.parse(notes) as Note[]).filter(({ name, text }) => !names.includes(name) && !isNamedIn(text));
    await updateSeats(trx, { table_id: id, seat }, { notes: JSON.stringify(kept) });
  }
  const terms = lobbyOf({ lobby });
  if (terms && isNamedIn(terms.lastChange ?? '')) await saveAgreement(trx, id, { ...terms, lastChange: null });
}

/** The match stays for the others. The player's seats are freed, and their name and chat go. */
export async function leaveTable(db: Database, id: string, player: string): Promise<void> {
  for (const member of await familyIds(db, id)) {
    await exclusively(db, member, async (trx) => {
      const table = await findTable(trx, member);
      if (table) await unsay(trx, table, player);
      await updateSeats(trx, { table_id: member, player }, FREE_SEAT);
      for (const { seat, side } of table?.seats.filter((row) => row.player === player) ?? [])
        await insertChat(trx, member, { name: '', seat, text: `The player of ${side} has left this table for good.` });
      // A room that still thinks them seated can now write nothing.
      await trx.deleteFrom('claims').where('table_id', '=', member).execute();
    });
  }
}

/** All that is left of a player once they have no tables: the hangar, uploads, what they said as a spectator, and seats in old battles. */
export async function deleteBelongings(db: Database, player: string): Promise<void> {
  await exclusively(db, player, async (trx) => {
    for (const kind of ['hangar', 'chat'] as const) await trx.deleteFrom(kind).where('player', '=', player).execute();
    await trx.updateTable('seats').set(FREE_SEAT).where('player', '=', player).execute();
  });
  await deleteUploadsOf(db, player);
}
