import type { ReactNode } from 'react';
import type { CampaignMap } from '#shared/formats/campaign-map';
import { WARS } from '#shared/formats/campaign-terms';
import { factionColour } from './map/colours';

/** campaign.colours: within it, each seat has its faction's colour. */
export function InColours({ map, children }: { map: CampaignMap; children: ReactNode }) {
  const colours = WARS[map.war].factions.map((faction, seat) => [`--side-${seat}`, factionColour(faction)]);
  return <div style={{ display: 'contents', ...Object.fromEntries(colours) }}>{children}</div>;
}
