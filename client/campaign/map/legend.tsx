import type { CampaignMap } from '#shared/formats/campaign-map';
import { GROUNDS, WARS } from '#shared/formats/campaign-terms';
import { factionName } from '#shared/skirmish/armies/factions';
import { GROUND_LETTERS } from './ground-marks';
import { BaseSwatch, GroundSwatch, SideSwatch } from './swatches';

/** It lists only what this map has. */
export function Legend({ map }: { map: CampaignMap }) {
  return (
    <ul className="map-legend" aria-label="Legend">
      {WARS[map.war].factions.map((faction, seat) => (
        <li key={faction}>
          <SideSwatch seat={seat} faction={faction} /> {factionName(faction)}
        </li>
      ))}
      {[true, false]
        .filter((isKey) => map.bases.some(({ key }) => key === isKey))
        .map((isKey) => (
          <li key={String(isKey)}>
            <BaseSwatch isKey={isKey} /> {isKey ? 'Key Base' : 'Base'}
          </li>
        ))}
      {GROUND_LETTERS.filter((letter) => map.tiles.some((row) => row.includes(letter))).map((letter) => (
        <li key={letter}>
          <GroundSwatch letter={letter} /> {GROUNDS[letter].name}
        </li>
      ))}
    </ul>
  );
}
