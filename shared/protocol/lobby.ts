import type { Army } from '../formats/army';
import type { MapPiece } from '../formats/map';
import type { ScenarioSide, ScenarioWithMap } from '../formats/scenario';
import type { Leave } from '../skirmish/armies/roster';
import type { Terms } from '../skirmish/terms';
import type { CampaignLobbyInfo } from './campaign';
import type { CardLobbyInfo } from './card-lobby';
import type { SeatInfo } from './messages';
import type { ArmyPick } from './requests';

/** Where a side's army was copied from. */
export interface ArmySource {
  pick: ArmyPick;
  /** For a hangar army, the revision that was copied. */
  revision: number | null;
}

export interface LobbySeat extends SeatInfo {
  ready: boolean;
  limit: number;
  /** The settings that its army depends on, and that are still off. */
  needs: Leave[];
  /** Whether this visitor chooses its army. */
  mayPick: boolean;
  /** The scenario gives it its army, and nobody can pick another. */
  fixed: boolean;
  /** The army that the scenario holds whole for this side, if this visitor may pick it. */
  written: Army | null;
  /** Null if the army came from someone else's hangar. */
  source: ArmySource | null;
}

/** What the lobby of any game shows. */
export interface LobbyBasics {
  id: string;
  title: string;
  seats: (SeatInfo & { ready: boolean })[];
  spectators: string[];
  isOwner: boolean;
  /** Goes up with every change to what is being agreed. */
  revision: number;
  /** Who made this revision and how, in a sentence. */
  lastChange: string | null;
}

/** A scenario being agreed, as one visitor sees it. Its terrain travels apart, so neither `scenario` nor `terms` has pieces. */
export interface LobbyInfo extends LobbyBasics {
  game: 'skirmish';
  seats: LobbySeat[];
  /** What the match would be played under, if it started now. */
  terms: Terms;
  scenario: ScenarioWithMap;
}

export type AnyLobby = LobbyInfo | CardLobbyInfo | CampaignLobbyInfo;

/** A piece put at a place in the list. With no place it goes on the end, and no piece empties the place. */
export interface Placing {
  place: number | null;
  piece: MapPiece | null;
}

/** An edit of the terrain that has been stored. Nobody is ready after it. */
export interface TerrainNews extends Pick<LobbyInfo, 'revision' | 'lastChange'> {
  tag: string;
  placings: Placing[];
}

export function withPlacings(terrain: MapPiece[], placings: Placing[]): MapPiece[] {
  const pieces: (MapPiece | null)[] = [...terrain];
  for (const { place, piece } of placings) pieces[place ?? pieces.length] = piece;
  return pieces.filter((piece) => piece !== null);
}

export const isFixed = ({ fixed, placed }: ScenarioSide): boolean => Boolean(fixed || placed?.length);

export const writtenPick = (army: ScenarioSide['army']): ArmyPick =>
  typeof army === 'string' ? army : { asWritten: true };
