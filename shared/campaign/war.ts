import type { Result, Seat } from '../engine/game';
import { present } from '../engine/present';
import type { Army, ArmyUnit, Pilot } from '../formats/army';
import type { CampaignMap, Tile } from '../formats/campaign-map';
import type { Profile } from '../formats/profile';
import type { GameType, Options } from '../formats/scenario';
import type { Weapon } from '../formats/weapon';
import type { Limb, Morale, Part } from '../skirmish/battle';
import { baseAt, homeOf, isSameTile, stepsBetween } from './tiles';

/** Teams, units and pilots are numbered from one count, and no number is used twice. */
export type Id = number;

export interface CampaignOptions {
  /** The points that a Team may be worth. */
  limit: number;
  /** Each side brings as many Teams as the story needs. */
  historical: boolean;
  /** r.campaign-morale: a unit's morale lasts until Aid, and is not reset for each battle. */
  carriesMorale: boolean;
  /** The table settings of every battle. */
  battle: Options;
}

/** What was agreed before play. A campaign keeps its own copy, and never changes it. */
export interface CampaignTerms {
  name: string;
  map: CampaignMap;
  options: CampaignOptions;
  sides: { name: string; faction: string; teams: Army[] }[];
  /** All that can be fielded or bought. */
  profiles: Profile[];
  weapons: Weapon[];
}

/** A unit, without whoever flies it. */
export interface Machine {
  id: Id;
  line: Omit<ArmyUnit, 'pilot'>;
  /** The Integrity that it has lost. It is not kept as what is left, since a new pilot may change the whole. */
  damage: number;
  limbDamage: Partial<Record<Limb, number>>;
  /** Levels on the Damage Chart. */
  wounds: Partial<Record<Part, number>>;
}

/** A pilot, or a whole crew. */
export interface Crew {
  id: Id;
  pilot: Pilot & { name: string; health: number; mind: number; exp: number };
  /** The unit that they fly. */
  unit: Id | null;
  morale: Morale;
  record: {
    /** By number. */
    battles: number[];
    kills: number;
    /** The battles in which they lost Health. */
    wounds: number;
  };
}

/** What bears on a Team until the turn ends. */
export type Mark = 'starved' | 'intel' | 'halted' | 'fought' | 'aided';

export interface Team {
  id: Id;
  seat: Seat;
  /** What its counter shows. It is the side's own count. */
  number: number;
  name: string;
  /** Null until it is placed. */
  at: Tile | null;
  units: Machine[];
  crews: Crew[];
  marks: Mark[];
}

export interface Side {
  standing: 'playing' | 'conceded' | 'out';
  requisition: number;
  warEffort: number;
  /** How many turns it has begun, Teams it has raised and pilots it has had. */
  turns: number;
  teamsRaised: number;
  pilotsRaised: number;
  /** The Bases that it has taken spoils from. */
  plundered: number[];
  /** The roll of those who are gone. */
  fallen: (Crew & { fate: string; round: number })[];
}

/** One side's part in a battle. Its place in the list is its seat at the battle's table. */
export interface Force {
  seat: Seat;
  teams: Id[];
  /** Those that take the field, in the order of their sheets. */
  units: Id[];
}

export interface Clash {
  number: number;
  name: string;
  round: number;
  /** Where it is fought. */
  at: Tile;
  /** The attacker's comes first, then the defender's. */
  forces: Force[];
  /** The Team that takes the Base if its side wins. */
  captor: Id | null;
  /** Null until it has been picked. */
  gameType: GameType | null;
  how: 'table' | 'bots' | 'typed';
}

export interface PastBattle extends Pick<Clash, 'number' | 'name' | 'round' | 'at' | 'how'> {
  seats: Seat[];
  winners: Seat[];
}

/** Everything on the map. None of it is secret. */
export interface War {
  terms: CampaignTerms;
  sides: Side[];
  teams: Team[];
  /** By Base, who holds it. */
  owners: (Seat | null)[];
  /** The Bases that have been captured this turn. */
  captured: number[];
  turnOrder: Seat[];
  /** 0 while Teams are placed. */
  round: number;
  /** Whose turn it is. */
  seat: Seat;
  actionsLeft: number;
  /** The battle that is being arranged or fought. */
  clash: Clash | null;
  battles: PastBattle[];
  result: Result | null;
}

export const sideOf = ({ sides }: War, seat: Seat): Side => present(sides[seat], 'a side');

export const sideName = ({ terms }: War, seat: Seat): string => present(terms.sides[seat], 'a side').name;

export const factionOf = ({ terms }: War, seat: Seat): string => present(terms.sides[seat], 'a side').faction;

export const findTeam = ({ teams }: War, id: Id | null | undefined): Team | undefined =>
  teams.find((team) => team.id === id);

export const teamsOf = ({ teams }: War, seat: Seat): Team[] => teams.filter((team) => team.seat === seat);

export const teamsAt = ({ teams }: War, tile: Tile): Team[] => teams.filter(({ at }) => isSameTile(at, tile));

export const tileOf = ({ at }: Team): Tile => present(at, 'the tile of a Team');

export const enemiesWithin = ({ teams }: War, seat: Seat, tile: Tile, steps: number): Team[] =>
  teams.filter((team) => team.seat !== seat && team.at !== null && stepsBetween(team.at, tile) <= steps);

export const crewOf = ({ crews }: Team, { id }: Machine): Crew | undefined => crews.find(({ unit }) => unit === id);

/** campaign.capture: only a Base's tile ever changes hands. */
export function holderOf({ terms, owners }: War, tile: Tile): Seat | null {
  const base = baseAt(terms.map, tile);
  return base === undefined ? homeOf(terms.map, tile) : (owners[base] ?? null);
}
