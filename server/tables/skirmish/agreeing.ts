import type { Seat } from '#shared/engine/game';
import { present } from '#shared/engine/present';
import { allOrRefusal, isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import { MOST_PIECES } from '#shared/formats/map';
import type { Scenario } from '#shared/formats/scenario';
import { LARGEST_TERRAIN } from '#shared/protocol/limits';
import { isFixed, withPlacings, type Placing } from '#shared/protocol/lobby';
import { musterArmy, type Leave } from '#shared/skirmish/armies/roster';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { SETTINGS, type SettingId } from '#shared/skirmish/setup/settings';
import { catalogue } from '../../content';
import type { Revision } from '../host';
import { nextRevision } from '../readiness';
import { fixedArmy, type FetchedArmy } from './armies';
import { fixtureOf } from './fixture';
import type { BattleLobby } from './lobby';
import { mapOf } from './scenarios';
import { describePlacings } from './terrain-news';

type Revised = Revision<BattleLobby> | Refusal;

/** The first revision, of a scenario that has already been checked. */
export const lobbyFor = (scenario: Scenario, armies: FetchedArmy[], { sides }: Scenario): BattleLobby => ({
  revision: 0,
  lastChange: null,
  scenario,
  sides: armies.map(({ army: { limit }, ...origin }, seat) => {
    const army = sides[seat]?.army;
    return { ...origin, limit, written: typeof army === 'string' ? undefined : army, needs: [], agreedBy: null };
  }),
});

function needsIn({ sides, options }: Scenario): Leave[][] | Refusal {
  const rosters = allOrRefusal(
    sides.map(({ army }) =>
      musterArmy(typeof army === 'string' ? present(catalogue.armies.get(army), army) : army, catalogue),
    ),
  );
  return isRefusal(rosters) ? rosters : rosters.map(({ needs }) => needs.filter((id) => !options[id]));
}

/**
 * Every change to the scenario goes through here: it is checked as a whole, and nobody is ready any more.
 * An army may wait for a setting that it needs, so that the owner can read it before allowing it.
 */
function revised(lobby: BattleLobby, scenario: Scenario, lastChange: string): Revised {
  const needs = needsIn(scenario);
  if (isRefusal(needs)) return needs;
  const allowing = { ...scenario.options, ...Object.fromEntries(needs.flat().map((id) => [id, true])) };
  const terms = agreeTerms({ ...scenario, options: allowing }, catalogue);
  if (isRefusal(terms)) return terms;
  const sides = lobby.sides.map((side, seat) => ({ ...side, needs: needs[seat] ?? [] }));
  return {
    lobby: nextRevision({ ...lobby, scenario, sides }, lastChange),
    fixture: fixtureOf({ ...terms, options: scenario.options }),
  };
}

export function withArmy(lobby: BattleLobby, who: string, seat: Seat, { army, ...origin }: FetchedArmy): Revised {
  const { scenario, sides } = lobby;
  const side = present(sides[seat], 'a side');
  const before = present(scenario.sides[seat], 'a side');
  if (isFixed(before)) return fixedArmy(seat);
  const fielded = { ...before, army: { ...army, limit: side.limit } };
  return revised(
    { ...lobby, sides: sides.with(seat, { ...side, ...origin }) },
    { ...scenario, sides: scenario.sides.with(seat, fielded) },
    `${who} picked ${army.name}.`,
  );
}

export function withLeave(lobby: BattleLobby, who: string, setting: SettingId): Revised {
  const { scenario, sides } = lobby;
  if (!sides.some(({ needs }) => needs.some((id) => id === setting))) {
    return refuse(`No army is waiting for ${SETTINGS[setting].name}.`);
  }
  return revised(
    lobby,
    { ...scenario, options: { ...scenario.options, [setting]: true } },
    `${who} switched on ${SETTINGS[setting].name}.`,
  );
}

export function withTerrain(lobby: BattleLobby, who: string, placings: Placing[]): Revised {
  const map = mapOf(lobby.scenario);
  const terrain = withPlacings(map.terrain, placings);
  if (terrain.length > MOST_PIECES) return refuse(`A map has at most ${MOST_PIECES} pieces. Remove some to make room.`);
  if (Buffer.byteLength(JSON.stringify(terrain)) > LARGEST_TERRAIN) {
    return refuse(
      `A table’s terrain is at most ${LARGEST_TERRAIN / 1e6} MB. Remove some outlines or models to make room.`,
    );
  }
  const news = `${who} ${describePlacings(map.terrain, placings)}.`;
  const revision = revised(lobby, { ...lobby.scenario, map: { ...map, terrain } }, news);
  return isRefusal(revision) ? refuse(`That change would make the table unplayable. ${revision.refused}`) : revision;
}

export function whyNotYet({ sides }: BattleLobby): Refusal | undefined {
  const [needed] = sides.flatMap(({ needs }) => needs);
  return needed && refuse(`An army needs the table setting ${SETTINGS[needed].name}, which the owner can switch on.`);
}
