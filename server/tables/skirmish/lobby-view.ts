import { present } from '#shared/engine/present';
import { isFixed, type LobbyInfo } from '#shared/protocol/lobby';
import type { Terms } from '#shared/skirmish/terms';
import type { StoredTable } from '../../storage/tables';
import { lobbyBasics, mayPickFor } from '../readiness';
import type { Visitor } from '../seating';
import type { BattleLobby } from './lobby';
import { mapOf } from './scenarios';

/** Gives each player's view of a lobby. They all see the same terms, but nothing else of each other's hangars. */
export function lobbyViews(table: StoredTable, lobby: BattleLobby, guests: Visitor[]): (player: string) => LobbyInfo {
  const terms = JSON.parse(table.setup) as Terms;
  const { scenario } = lobby;
  const common = {
    terms: { ...terms, field: { ...terms.field, pieces: [] } },
    scenario: { ...scenario, map: { ...mapOf(scenario), terrain: [] } },
  };
  return (player) => {
    const { seats, ...basics } = lobbyBasics(table, lobby, guests, player);
    return {
      game: 'skirmish',
      ...common,
      ...basics,
      seats: seats.map((info, seat) => {
        const { limit, needs, source, keeper, written = null } = present(lobby.sides[seat], 'a side');
        const fixed = isFixed(present(scenario.sides[seat], 'a side'));
        const mayPick = !fixed && mayPickFor(table, player, seat);
        return {
          ...{ ...info, limit, needs, fixed, mayPick },
          written: mayPick ? written : null,
          source: keeper === null || keeper === player ? source : null,
        };
      }),
    };
  };
}
