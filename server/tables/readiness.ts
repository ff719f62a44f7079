import type { Seat } from '#shared/engine/game';
import { present } from '#shared/engine/present';
import { refuse, type Refusal } from '#shared/engine/refusal';
import type { LobbyBasics } from '#shared/protocol/lobby';
import type { ToServer } from '#shared/protocol/requests';
import type { Lobby } from '../storage/lobbies';
import type { SeatRow, StoredTable } from '../storage/tables';
import type { LobbyRules } from './host';
import { attendance, type Visitor } from './seating';

export const mayPickFor = ({ owner, seats }: StoredTable, player: string, seat: Seat): boolean =>
  seats[seat]?.bot ? owner === player : seats[seat]?.player === player;

/** The computer agrees to anything, and an open seat to nothing. */
export const isReady = ({ sides }: Lobby, { seat, bot, player }: SeatRow): boolean =>
  bot !== null || (player !== null && sides[seat]?.agreedBy === player);

/** A changed lobby is a new revision, which nobody has agreed to. */
export const nextRevision = <L extends Lobby>(changed: L, lastChange: string): L => ({
  ...changed,
  revision: changed.revision + 1,
  lastChange,
  sides: changed.sides.map((side) => ({ ...side, agreedBy: null })),
});

const JUST_CHANGED = refuse('The table has just changed. Look it over, and press Ready again.');

/** One answer serves all the seats that a player holds. */
export function withAnswer(
  rules: LobbyRules,
  lobby: Lobby,
  held: SeatRow[],
  { ready, revision }: ToServer['ready'],
): Lobby | Refusal {
  if (held.length === 0) return refuse('Only a player with a seat can be ready.');
  const objection = ready && (revision === lobby.revision ? rules.whyNotYet?.(lobby) : JUST_CHANGED);
  if (objection) return objection;
  const sides = lobby.sides.map((side, seat) => {
    const row = held.find((each) => each.seat === seat);
    return row ? { ...side, agreedBy: ready ? row.player : null } : side;
  });
  return { ...lobby, sides };
}

export function lobbyBasics(table: StoredTable, lobby: Lobby, guests: Visitor[], player: string): LobbyBasics {
  const { seats, ...company } = attendance(table, guests, player);
  return {
    ...{ id: table.id, title: table.title, revision: lobby.revision, lastChange: lobby.lastChange },
    ...company,
    seats: seats.map((info, seat) => ({ ...info, ready: isReady(lobby, present(table.seats[seat], 'a seat')) })),
  };
}
