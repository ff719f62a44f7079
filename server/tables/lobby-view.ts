import { present } from '#shared/engine/present';
import { isFixed, type LobbyInfo } from '#shared/protocol/lobby';
import type { Terms } from '#shared/skirmish/terms';
import type { Lobby } from '../storage/lobbies';
import type { StoredTable } from '../storage/tables';
import { isReady, mayPickFor } from './agreeing';
import { mapOf } from './scenarios';
import { attendance, type Visitor } from './seating';

/** Gives each player's view of a lobby. They all see the same terms, but nothing else of each other's hangars. */
export function lobbyViews(table: StoredTable, lobby: Lobby, guests: Visitor[]): (player: string) => LobbyInfo {
  const terms = JSON.parse(table.setup) as Terms;
  const { revision, lastChange, scenario } = lobby;
  const common = {
    ...{ id: table.id, title: table.title, revision, lastChange },
    terms: { ...terms, field: { ...terms.field, pieces: [] } },
    scenario: { ...scenario, map: { ...mapOf(scenario), terrain: [] } },
  };
  return (player) => {
    const { seats, ...company } = attendance(table, guests, player);
    return {
      game: 'skirmish',
      ...common,
      ...company,
      seats: seats.map((info, seat) => {
        const { limit, needs, source, keeper, written = null } = present(lobby.sides[seat], 'a side');
        const fixed = isFixed(present(scenario.sides[seat], 'a side'));
        const mayPick = !fixed && mayPickFor(table, player, seat);
        return {
          ...{ ...info, limit, needs, fixed, mayPick },
          ready: isReady(lobby, present(table.seats[seat], 'a seat')),
          written: mayPick ? written : null,
          source: keeper === null || keeper === player ? source : null,
        };
      }),
    };
  };
}
