import type { CampaignMap } from '#shared/formats/campaign-map';
import { WARS } from '#shared/formats/campaign-terms';
import type { Findings } from './check';

export const factsOfCampaignMap = ({ war, bases }: CampaignMap) => ({
  war,
  sides: WARS[war].factions.length,
  bases: bases.length,
  keys: bases.filter(({ key }) => key).length,
});

export function describeCampaignMap(map: CampaignMap): Findings {
  const facts = factsOfCampaignMap(map);
  return { facts, summary: `${map.name}. ${WARS[map.war].name}. Bases: ${facts.bases}. Key Bases: ${facts.keys}.` };
}
