import type { CampaignOptions } from '../campaign/war';
import type { Army } from '../formats/army';
import type { CampaignMap } from '../formats/campaign-map';
import type { LobbyBasics } from './lobby';
import type { SeatInfo } from './messages';
import type { TeamPick } from './requests';

export const USUAL_MAP = 'australia';
export const USUAL_TEAM_LIMIT = 1500;

/** The stock army that a side has for each Team, until its player picks others. */
export const usualTeamOf = (faction: string): string => `${faction}-starter`;

/** The table at which a campaign's battle is fought. */
export const battleTableOf = (campaign: string, battle: number): string => `${campaign}-${battle}`;

/** A campaign being agreed, as one visitor sees it. */
export interface CampaignLobbyInfo extends LobbyBasics {
  game: 'campaign';
  map: CampaignMap;
  options: CampaignOptions;
  seats: (SeatInfo & {
    ready: boolean;
    /** Whether this visitor chooses its Teams. */
    mayPick: boolean;
    teams: Army[];
    /** Null if any came from someone else's hangar. */
    picks: TeamPick[] | null;
  })[];
}
