import type { Seat } from '#shared/engine/game';
import { lookUp } from '#shared/engine/look-up';
import { allOrRefusal, isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { Army } from '#shared/formats/army';
import type { Scenario, ScenarioSide } from '#shared/formats/scenario';
import { isArmy } from '#shared/protocol/hangar';
import { isFixed, writtenPick } from '#shared/protocol/lobby';
import type { ArmyPick, NewTable } from '#shared/protocol/requests';
import { catalogue } from '../../content';
import type { Database } from '../../storage/database';
import { findItem } from '../../storage/hangar';
import type { BattleSide } from './lobby';

export interface FetchedArmy extends Pick<BattleSide, 'source' | 'keeper'> {
  army: Army;
}

/** A client only names an army. One from a hangar is read from storage, and only for the player who keeps it. */
export async function fetchArmy(
  db: Database,
  player: string,
  pick: ArmyPick,
  written: ScenarioSide['army'] | undefined,
): Promise<FetchedArmy | Refusal> {
  if (typeof pick === 'string' || 'asWritten' in pick) {
    const named = typeof pick === 'string' ? pick : written;
    if (!named) return refuse('The scenario has no army of its own for that side.');
    const army = typeof named === 'string' ? lookUp(catalogue.armies, named, 'army') : named;
    return isRefusal(army) ? army : { army, source: { pick: writtenPick(named), revision: null }, keeper: null };
  }
  const item = await findItem(db, player, pick.hangar);
  if (!item || !isArmy(item.file)) return refuse('Your hangar has no such army. It may have been deleted.');
  return { army: item.file, source: { pick, revision: item.revision }, keeper: player };
}

export const fixedArmy = (seat: Seat): Refusal =>
  refuse(`The scenario fixes the army of side ${seat + 1}, so it cannot be changed.`);

const isAsWritten = (pick: ArmyPick, { army }: ScenarioSide) =>
  typeof pick === 'string' ? pick === army : 'asWritten' in pick;

/** The armies of a new table, each held to its side's limit. */
export async function fetchArmies(
  db: Database,
  player: string,
  { sides }: Scenario,
  { armies, limits }: NewTable,
): Promise<FetchedArmy[] | Refusal> {
  if (armies && armies.length !== sides.length) return refuse(`Pick ${sides.length} armies.`);
  if (limits && limits.length !== sides.length)
    return refuse(`Give a points limit for each of the ${sides.length} sides.`);
  const fetchFor = async (side: ScenarioSide, seat: Seat) => {
    const pick = armies?.[seat] ?? writtenPick(side.army);
    if (isFixed(side) && !isAsWritten(pick, side)) return fixedArmy(seat);
    const fetched = await fetchArmy(db, player, pick, side.army);
    if (isRefusal(fetched)) return fetched;
    return { ...fetched, army: { ...fetched.army, limit: limits?.[seat] ?? side.limit ?? fetched.army.limit } };
  };
  return allOrRefusal(await Promise.all(sides.map(fetchFor)));
}
