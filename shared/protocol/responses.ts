import type { Result, Seat } from '../engine/game';
import type { GameType } from '../formats/scenario';
import type { Note, SeatInfo } from './messages';

export interface ArmySummary {
  id: string;
  name: string;
  limit: number;
  points: number;
  units: string[];
}

export interface ScenarioSummary {
  id: string;
  name: string;
  briefing: string;
  gameType: GameType;
  table: { width: number; depth: number };
  armies: string[];
}

/** What a new table can be made of. */
export interface Menu {
  scenarios: ScenarioSummary[];
  armies: ArmySummary[];
  gameTypes: { id: GameType; name: string; summary: string }[];
}

export interface TableSummary {
  id: string;
  title: string;
  seats: Omit<SeatInfo, 'connected'>[];
  waitingOn: Seat | null;
  result: Result | null;
  notes: Note[];
  updatedAt: string;
}

export interface Invited {
  title: string;
  side: string;
  /** Who is already at the table. */
  company: string[];
}

/** A visitor either gets a place on the table's socket, or has an invitation to accept first. */
export type Admission = { reservation: unknown } | { invited: Invited };

/** Whether, and at which addresses, other machines can reach this server. */
export interface Reach {
  loopbackOnly: boolean;
  addresses: string[];
}

export interface Links {
  invitations: { seat: Seat; token: string }[];
  watch: string;
  reach: Reach;
}
