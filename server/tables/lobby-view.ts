import { present } from '#shared/engine/present';
import type { LobbyInfo } from '#shared/protocol/lobby';
import { planOf } from '#shared/skirmish/survey/plan';
import type { Terms } from '#shared/skirmish/terms';
import type { Lobby } from '../storage/lobbies';
import type { StoredTable } from '../storage/tables';
import { isReady, mayPickFor } from './agreeing';
import { attendance, type Visitor } from './seating';

/** Gives each player's view of a lobby. They all see the same terms, but nothing of each other's hangars. */
export function lobbyViews(table: StoredTable, lobby: Lobby, guests: Visitor[]): (player: string) => LobbyInfo {
  const terms = JSON.parse(table.setup) as Terms;
  const { revision, lastChange } = lobby;
  const common = { id: table.id, title: table.title, revision, lastChange, terms, plan: planOf(terms) };
  return (player) => {
    const { seats, ...company } = attendance(table, guests, player);
    return {
      ...common,
      ...company,
      seats: seats.map((info, seat) => {
        const { limit, needs, source, keeper } = present(lobby.sides[seat], 'a side');
        return {
          ...{ ...info, limit, needs },
          ready: isReady(lobby, present(table.seats[seat], 'a seat')),
          mayPick: mayPickFor(table, player, seat),
          source: keeper === null || keeper === player ? source : null,
        };
      }),
    };
  };
}
