import { counted } from '../engine/words';
import type { CampaignMap } from '../formats/campaign-map';
import { WARS } from '../formats/campaign-terms';
import { factionName } from '../skirmish/armies/factions';
import { ALL_TILES, baseAt, homeOf } from './tiles';

/** r.maps: two Bases have room for four Teams of suits. */
const FEWEST_HOME_BASES = 2;

/** What keeps a map from being played. Each says how to mend it. */
export function problemsOfMap(map: CampaignMap): string[] {
  const { name: war, factions } = WARS[map.war];
  const keys = map.bases.filter(({ key }) => key);
  const ofSides = factions.flatMap((faction, seat) => {
    const homes = map.bases.filter(({ at }) => homeOf(map, at) === seat).length;
    return [
      homes < FEWEST_HOME_BASES &&
        `${factionName(faction)} has ${counted(homes, 'Base')} in its territory. Give it at least ${FEWEST_HOME_BASES}.`,
      keys.length > 0 &&
        keys.every(({ at }) => homeOf(map, at) === seat) &&
        `${factionName(faction)} starts with every key Base. Put one outside its territory.`,
    ];
  });
  return [
    keys.length === 0 && 'No Base is a key Base, so nobody could win. Mark at least one.',
    ALL_TILES.some((tile) => (homeOf(map, tile) ?? 0) >= factions.length) &&
      `The ${war} has ${factions.length} sides, but there is territory for another. Paint over it.`,
    ...map.bases.map(
      ({ name, at }, index) =>
        baseAt(map, at) !== index && `${name} shares tile ${at.join(', ')} with another Base. Move it.`,
    ),
    ...ofSides,
  ].filter((problem) => problem !== false);
}
