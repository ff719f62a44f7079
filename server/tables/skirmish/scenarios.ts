import { lookUp } from '#shared/engine/look-up';
import { refuse, type Refusal } from '#shared/engine/refusal';
import type { BattleMap } from '#shared/formats/map';
import type { Scenario } from '#shared/formats/scenario';
import { present } from '#shared/engine/present';
import { isScenario } from '#shared/protocol/hangar';
import type { NewTable } from '#shared/protocol/requests';
import { catalogue, lessons } from '../../content';
import type { Database } from '../../storage/database';
import { findItem } from '../../storage/hangar';

/** A client only names a scenario. One from a hangar is read from storage, and only for the player who keeps it. */
export async function fetchScenario(
  db: Database,
  player: string,
  pick: NewTable['scenario'],
): Promise<Scenario | Refusal> {
  if (typeof pick === 'string') return lessons.get(pick) ?? lookUp(catalogue.scenarios, pick, 'scenario');
  const item = await findItem(db, player, pick.hangar);
  return item && isScenario(item.file)
    ? item.file
    : refuse('Your hangar has no such scenario. It may have been deleted.');
}

/** Of a scenario that has been checked. */
export const mapOf = ({ map }: Scenario): BattleMap =>
  typeof map === 'string' ? present(catalogue.maps.get(map), map) : map;
