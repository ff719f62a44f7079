import { isRefusal, refuse } from '#shared/engine/refusal';
import type { NewTable } from '#shared/protocol/requests';
import { placingsOf } from '#shared/protocol/terrain-edits';
import { lessons } from '../../content';
import type { Host, LobbyRules } from '../host';
import { mayPickFor } from '../readiness';
import { lobbyFor, whyNotYet, withArmy, withLeave, withTerrain } from './agreeing';
import { fetchArmies, fetchArmy } from './armies';
import { fixtureAt, fixtureOf } from './fixture';
import type { BattleLobby } from './lobby';
import { lobbyViews } from './lobby-view';
import { battleMenu } from './menu';
import { fetchScenario, mapOf } from './scenarios';
import { checkedScenario } from './table-terms';

const lobbyRules: LobbyRules<BattleLobby> = {
  changes: {
    async 'pick-army'({ db, table, lobby, player, name }, { seat, army }) {
      if (!mayPickFor(table, player, seat)) return refuse('That side’s army is not yours to pick.');
      const fetched = await fetchArmy(db, player, army, lobby.sides[seat]?.written);
      return isRefusal(fetched) ? fetched : withArmy(lobby, name, seat, fetched);
    },
    allow: async ({ table, lobby, player, name }, { setting }) =>
      table.owner === player ? withLeave(lobby, name, setting) : refuse('Only the table’s owner changes its settings.'),
  },
  terrain: {
    of: ({ scenario }) => mapOf(scenario).terrain,
    edit({ lobby, name }, edit) {
      const placings = placingsOf(mapOf(lobby.scenario).terrain, edit);
      if (isRefusal(placings)) return placings;
      if (placings.length === 0) return refuse('That edit changes nothing.');
      const edited = withTerrain(lobby, name, placings);
      return isRefusal(edited) ? edited : { ...edited, placings };
    },
  },
  views: lobbyViews,
  soFar: ({ setup }) => ({ terms: JSON.parse(setup) }),
  whyNotYet,
};

export const skirmishHost: Host<NewTable, BattleLobby> = {
  menu: battleMenu,
  async fixtureFor(db, player, request) {
    const written = await fetchScenario(db, player, request.scenario);
    if (isRefusal(written)) return written;
    const fetched = await fetchArmies(db, player, written, request);
    if (isRefusal(fetched)) return fetched;
    const checked = checkedScenario(written, { ...request, armies: fetched.map(({ army }) => army) });
    if (isRefusal(checked)) return checked;
    const isLesson = typeof request.scenario === 'string' && lessons.has(request.scenario);
    return {
      ...fixtureOf(checked.terms),
      ...(isLesson && { bot: 'sparring' }),
      lobby: lobbyFor(checked.scenario, fetched, written),
    };
  },
  fixtureAt,
  lobby: lobbyRules,
};
