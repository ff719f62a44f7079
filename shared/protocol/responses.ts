import type { Result, Seat, View } from '../engine/game';
import type { CampaignMap } from '../formats/campaign-map';
import type { Mat, Theatre } from '../formats/map';
import type { GameType, ScenarioSide } from '../formats/scenario';
import type { Point, Rectangle } from '../geometry/measure';
import type { Terms } from '../skirmish/terms';
import type { DeckSummary } from './card-lobby';
import type { CardGameId, GameId } from './games';
import type { Note, SeatHolder } from './messages';
import type { NewTable } from './requests';

export type PlanInk = 'paving' | 'water' | 'rough' | 'hill' | 'woods' | 'rock' | 'building';

/** A box, an ellipse, or the x and z of each corner of an outline, in inches from the piece's middle. */
type Shape = 0 | 1 | number[];

/** A piece of terrain from above. It is a tuple because the home page loads hundreds. */
export type PlanPiece = [ink: PlanInk, shape: Shape, x: number, z: number, width: number, depth: number, turn: number];

export interface Plan {
  width: number;
  depth: number;
  theatre: Theatre;
  mat: Mat;
  picture?: string | undefined;
  pieces: PlanPiece[];
  /** By seat. */
  zones: Rectangle[];
  objective: Point | null;
}

export interface ScenarioSummary {
  /** The name of one that comes with Sortie, or the id of an item in the player's hangar. */
  id: string;
  inHangar?: boolean;
  name: string;
  briefing: string;
  plan: Plan;
  /** How it is played unless the table changes it. */
  asWritten: Required<Pick<NewTable, 'limits' | 'teams' | 'gameType' | 'options'>> & {
    armies: ScenarioSide['army'][];
    /** By seat, whether the army cannot be changed. */
    fixed: boolean[];
    rounds?: number | undefined;
  };
  /** All that its battlefield allows. */
  allows: { gameTypes: GameType[] };
}

/** What a new table can be made of. */
export interface Menu {
  scenarios: ScenarioSummary[];
  gameTypes: { id: GameType; name: string }[];
  /** Those that come with Sortie. */
  decks: { game: CardGameId; id: string; name: string }[];
}

export interface TableSummary {
  id: string;
  game: GameId;
  title: string;
  /** For a battle of a campaign, that campaign's table. */
  campaign: string | null;
  isOwner: boolean;
  seats: SeatHolder[];
  /** While the table is a lobby, which seats are ready. */
  ready: boolean[] | null;
  waitingOn: Seat | null;
  result: Result | null;
  notes: Note[];
  updatedAt: string;
}

/** What a lobby has come to so far: a battle's terms, each seat's deck, or a campaign's map. */
export type SoFar = { terms: Terms } | { decks: DeckSummary[] } | { map: CampaignMap };

/** It holds what a spectator sees of the match, if that has started. */
export type Invited<V extends View = View> = {
  game: GameId;
  title: string;
  seat: Seat;
  seats: SeatHolder[];
} & ({ view: V } | SoFar);

/** A visitor either gets a place on the table's socket, or has an invitation to accept first. */
export type Admission = { reservation: unknown; build: string } | { invited: Invited };

/** Whether, and at which addresses, other machines can reach this server. */
export interface Reach {
  loopbackOnly: boolean;
  addresses: string[];
}

export interface Links {
  invitations: { seat: Seat; token: string }[];
  /** The seats that cannot be given out now, and why. */
  kept: { seat: Seat; why: string }[];
  watch: string;
  reach: Reach;
}
