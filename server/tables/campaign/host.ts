import { agreeCampaign, type CampaignOrder, STARTING_TEAMS } from '#shared/campaign/agree';
import { range } from '#shared/engine/collections';
import { lookUp } from '#shared/engine/look-up';
import { present } from '#shared/engine/present';
import { allOrRefusal, isRefusal, type Refusal, refuse } from '#shared/engine/refusal';
import type { Army } from '#shared/formats/army';
import type { CampaignMap } from '#shared/formats/campaign-map';
import { WARS } from '#shared/formats/campaign-terms';
import { optionsSchema } from '#shared/formats/scenario';
import { USUAL_MAP, USUAL_TEAM_LIMIT, usualTeamOf } from '#shared/protocol/campaign';
import { isCampaignMap } from '#shared/protocol/hangar';
import type { NewCampaign, TeamPick } from '#shared/protocol/requests';
import { campaignMaps, catalogue } from '../../content';
import type { Database } from '../../storage/database';
import { findItem } from '../../storage/hangar';
import type { Lobby, LobbySide } from '../../storage/lobbies';
import type { Fixture, Host, LobbyRules } from '../host';
import { lobbyBasics, mayPickFor, nextRevision } from '../readiness';
import { fetchArmy } from '../skirmish/armies';

export const NO_BRANCHES = refuse(
  'A campaign cannot start from the middle of another, as its battles belong to that one.',
);

/** Copies of a side's armies, and whose hangar any of them came from. */
interface Muster {
  picks: TeamPick[];
  teams: Army[];
  keeper: string | null;
}

interface CampaignLobby extends Lobby, Omit<CampaignOrder, 'teams'> {
  sides: (LobbySide & Muster)[];
}

async function fetchMap(
  db: Database,
  player: string,
  pick: NewCampaign['map'] = USUAL_MAP,
): Promise<CampaignMap | Refusal> {
  if (typeof pick === 'string') return lookUp(campaignMaps, pick, 'campaign map');
  const item = await findItem(db, player, pick.hangar);
  return item && isCampaignMap(item.file)
    ? item.file
    : refuse('Your hangar has no such map. It may have been deleted.');
}

async function fetchTeams(db: Database, player: string, picks: TeamPick[]): Promise<Muster | Refusal> {
  const fetched = allOrRefusal(await Promise.all(picks.map((pick) => fetchArmy(db, player, pick, undefined))));
  if (isRefusal(fetched)) return fetched;
  return {
    picks,
    teams: fetched.map(({ army }) => army),
    keeper: fetched.some(({ keeper }) => keeper) ? player : null,
  };
}

function fixtureOf({ name, map, options, sides }: CampaignLobby): Fixture | Refusal {
  const terms = agreeCampaign({ name, map, options, teams: sides.map(({ teams }) => teams) }, catalogue);
  if (isRefusal(terms)) return terms;
  return { game: 'campaign', title: name, setup: JSON.stringify(terms), sides: terms.sides.map((side) => side.name) };
}

const lobbyRules: LobbyRules<CampaignLobby> = {
  changes: {
    async 'pick-teams'({ db, table, lobby, player, name }, { seat, teams }) {
      if (!mayPickFor(table, player, seat)) return refuse('That side’s Teams are not yours to pick.');
      const muster = await fetchTeams(db, player, teams);
      if (isRefusal(muster)) return muster;
      const sides = lobby.sides.with(seat, { ...muster, agreedBy: null });
      const revised = nextRevision({ ...lobby, sides }, `${name} changed the Teams of ${table.seats[seat]?.side}.`);
      const fixture = fixtureOf(revised);
      return isRefusal(fixture) ? fixture : { lobby: revised, fixture };
    },
  },

  views: (table, lobby, guests) => (player) => {
    const basics = lobbyBasics(table, lobby, guests, player);
    const seats = basics.seats.map((info, seat) => {
      const { teams, picks, keeper } = present(lobby.sides[seat], 'a side');
      return {
        ...info,
        teams,
        mayPick: mayPickFor(table, player, seat),
        picks: (keeper ?? player) === player ? picks : null,
      };
    });
    return { ...basics, game: 'campaign', map: lobby.map, options: lobby.options, seats };
  },

  soFar: (_, { map }) => ({ map }),
};

export const campaignHost: Host<NewCampaign, CampaignLobby> = {
  menu: () => ({}),

  async fixtureFor(db, player, request) {
    const { limit = USUAL_TEAM_LIMIT, historical = false, carriesMorale = false } = request;
    const map = await fetchMap(db, player, request.map);
    if (isRefusal(map)) return map;
    const picks =
      request.teams ?? WARS[map.war].factions.map((faction) => range(STARTING_TEAMS).map(() => usualTeamOf(faction)));
    const musters = allOrRefusal(await Promise.all(picks.map((teams) => fetchTeams(db, player, teams))));
    if (isRefusal(musters)) return musters;
    const lobby: CampaignLobby = {
      ...{ revision: 0, lastChange: null, name: request.title ?? map.name, map },
      options: { limit, historical, carriesMorale, battle: optionsSchema.parse(request.options ?? {}) },
      sides: musters.map((muster) => ({ ...muster, agreedBy: null })),
    };
    const fixture = fixtureOf(lobby);
    return isRefusal(fixture) ? fixture : { ...fixture, lobby };
  },

  fixtureAt: () => NO_BRANCHES,
  lobby: lobbyRules,
};
