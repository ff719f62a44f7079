import { lookUp } from '#shared/engine/look-up';
import { allOrRefusal, isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { Army } from '#shared/formats/army';
import type { Scenario } from '#shared/formats/scenario';
import { isArmy } from '#shared/protocol/hangar';
import type { ArmyPick, NewTable } from '#shared/protocol/requests';
import { catalogue } from '../content';
import type { Database } from '../storage/database';
import { findItem } from '../storage/hangar';
import type { LobbySide } from '../storage/lobbies';

export interface FetchedArmy extends Pick<LobbySide, 'source' | 'keeper'> {
  army: Army;
}

/** The scenarios that come with Sortie name their armies. */
export const armiesIn = ({ sides }: Scenario): string[] =>
  sides.flatMap(({ army }) => (typeof army === 'string' ? army : []));

/** A client only names an army. One from a hangar is read from storage, and only for the player who keeps it. */
export async function fetchArmy(db: Database, player: string, pick: ArmyPick): Promise<FetchedArmy | Refusal> {
  if (typeof pick === 'string') {
    const army = lookUp(catalogue.armies, pick, 'army');
    return isRefusal(army) ? army : { army, source: { pick, revision: null }, keeper: null };
  }
  const item = await findItem(db, player, pick.hangar);
  if (!item || !isArmy(item.file)) return refuse('Your hangar has no such army. It may have been deleted.');
  return { army: item.file, source: { pick, revision: item.revision }, keeper: player };
}

/** The armies of a new table, each held to its side's limit. */
export async function fetchArmies(db: Database, player: string, request: NewTable): Promise<FetchedArmy[] | Refusal> {
  const scenario = lookUp(catalogue.scenarios, request.scenario, 'scenario');
  if (isRefusal(scenario)) return scenario;
  const { armies = armiesIn(scenario), limits } = request;
  const count = scenario.sides.length;
  if (armies.length !== count) return refuse(`Pick ${count} armies.`);
  if (limits && limits.length !== count) return refuse(`Give a points limit for each of the ${count} sides.`);
  const fetched = allOrRefusal(await Promise.all(armies.map((pick) => fetchArmy(db, player, pick))));
  if (isRefusal(fetched)) return fetched;
  return fetched.map(({ army, ...origin }, seat) => ({
    ...origin,
    army: { ...army, limit: limits?.[seat] ?? army.limit },
  }));
}
