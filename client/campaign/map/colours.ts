import { FACTION_COLOURS } from '#shared/formats/campaign-terms';

const SHADES = { blue: '#6fa8f0', red: '#f0796b', yellow: '#f0cb4a', purple: '#b992ee' };
const NO_SIDE = '#b8b8b0';

/** campaign.colours, each light enough to carry dark text. */
export function factionColour(faction: string): string {
  const colour = FACTION_COLOURS[faction];
  return colour ? SHADES[colour] : NO_SIDE;
}
