import { isRefusal } from '../engine/refusal';
import { factionName } from '../skirmish/armies/factions';
import { contentFor, musterArmy } from '../skirmish/armies/roster';
import type { Content } from '../skirmish/armies/sheet';
import type { Army } from './army';
import { written } from './text-list/wording';

export function writeArmyText(army: Army, content: Content): string {
  const roster = musterArmy(army, content);
  const { profiles } = contentFor(army, content);
  const lines = army.units.map(({ profile, weapons }, place) => {
    const points = isRefusal(roster) ? '' : ` [${roster.sheets[place]?.points} pts]`;
    return `1x ${written(profiles.get(profile)?.name ?? profile)}${points}\n- Weapons: ${weapons.join(', ')}`;
  });
  return [written(army.name), `Faction: ${factionName(army.faction)}`, `Limit: ${army.limit}`, '', ...lines].join('\n');
}
