import type { Clash } from '#shared/campaign/war';
import type { Proposal } from '#shared/engine/match';
import { present } from '#shared/engine/present';
import { battleTableOf } from '#shared/protocol/campaign';
import { findTable, updateSeats } from '../../storage/tables';
import { withNote, withoutNote } from '../notes';
import type { Writing } from '../tenancy';

const ASKED = {
  name: 'The referee',
  text: 'A request waits for your answer at the campaign’s table. Press Campaign, in the top bar, to see it.',
};

/** The players are at the battle's table, so a note waits there for each who has yet to answer the campaign's request. */
export const noteRequest =
  (campaign: string, { number, forces }: Clash, request: Proposal | null): Writing =>
  async (transaction) => {
    const { id, seats } = present(await findTable(transaction, battleTableOf(campaign, number)), 'the battle');
    for (const row of seats) {
      const isAsked = request?.waitingFor.includes(present(forces[row.seat], 'a force').seat);
      const others = withoutNote(row, ASKED);
      const notes = isAsked ? withNote({ ...row, notes: others }, ASKED) : others;
      await updateSeats(transaction, { table_id: id, seat: row.seat }, { notes });
    }
  };
