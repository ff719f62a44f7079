import type { CampaignMap } from '#shared/formats/campaign-map';

/** An island that can be played as it is. */
export const NEW_MAP: CampaignMap = {
  format: 'sortie/campaign-map',
  version: 1,
  name: 'New map',
  war: 'one-year-war',
  briefing: '',
  tiles: ['ssssssss', 'sppppsss', 'spppppps', 'spppppps', 'spppppps', 'spppppps', 'ssspppps', 'ssssssss'],
  territory: Array.from({ length: 8 }, () => '111..222'),
  bases: [
    { name: 'Base 1', at: [2, 3], key: true },
    { name: 'Base 2', at: [2, 6], key: false },
    { name: 'Base 3', at: [7, 6], key: true },
    { name: 'Base 4', at: [7, 3], key: false },
  ],
};
