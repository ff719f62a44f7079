import type { Pilot } from '../formats/army';
import type { Mat, PieceKind, Theatre } from '../formats/map';
import type { Miniature } from '../formats/miniature';
import type { TerrainModel, UnitModel } from '../formats/model';
import type { AbilityTaken, ManualAbility, Profile, ShieldSize, UnitTypeId } from '../formats/profile';
import type { GameType, Options } from '../formats/scenario';
import type { Weapon } from '../formats/weapon';
import type { Point, Rectangle } from '../geometry/measure';
import type { PieceGeometry } from '../geometry/piece';
import type { BodyShape } from '../geometry/silhouette';
import type { Unit } from './battle';

export type UnitId = string;

export interface Piece extends PieceGeometry, Omit<PieceKind, 'id' | keyof PieceGeometry> {
  /** Never that of a unit, so that either can be named as a target. */
  id: string;
  kind: string;
  model?: TerrainModel | undefined;
}

export interface Field {
  name: string;
  width: number;
  depth: number;
  theatre: Theatre;
  mat: Mat;
  picture?: string | undefined;
  pieces: Piece[];
}

/** The size of a miniature at full scale. */
export interface Build {
  shape: BodyShape;
  height: number;
  /** The diameter of its base, in millimetres. */
  base: number;
}

type Launcher = Omit<NonNullable<Profile['launcher']>, 'swarm'>;

/** A unit's stat sheet: all about it that a battle does not change. */
export interface Sheet extends Pick<
  Profile,
  'faction' | 'tags' | 'move' | 'boost' | 'integrity' | 'armour' | 'transport'
> {
  name: string;
  /** It is custom if the army brought it, and did not find it in the catalogue. */
  profile: { id: string; name: string; derived: Profile['derived']; custom?: 'designed' | 'imported' };
  /** Only the stand-in for a piece that is shot at is terrain. */
  type: UnitTypeId | 'terrain';
  build: Build;
  flank: number | null;
  /** How many Fast actions it has in a turn. */
  actions: number;
  /** Besides the Torso, whose figures are the unit's own. */
  locations: NonNullable<Profile['locations']> | null;
  fists: boolean;
  squad: NonNullable<Profile['squad']> | null;
  launcher: Launcher | null;
  /** For a swarm or an escape craft, the place in its force of the unit that it comes with. */
  parent: number | null;
  /** The name of its platoon or squadron. */
  group: string | null;
  shield: ShieldSize | null;
  weapons: Weapon[];
  /** Its own, and all that its pilot brings. */
  abilities: AbilityTaken[];
  /** Those that the referee leaves to the players. */
  manual?: ManualAbility[];
  commander: boolean;
  pilot: Pilot;
  basePoints: number;
  points: number;
}

export interface UnitSheet extends Sheet {
  miniature: Miniature;
  /** The player's own, for which the miniature stands in until it has loaded. */
  model?: UnitModel | undefined;
}

export interface Force {
  name: string;
  faction: string;
  /** Counted from 0. With no alliances, it is the force's seat. */
  team: number;
  zone: Rectangle;
  units: UnitId[];
  /** Those of its units that do not deploy, but start where the scenario puts them. */
  placed?: (Point & { unit: UnitId; facing: number })[] | undefined;
}

/** What a unit brings from earlier battles, besides its pilot's Health and Mind. */
export type Scars = Pick<Unit, 'integrity' | 'limbs' | 'wounds' | 'morale'>;

/** What was agreed before play. A match keeps its own copy, and never changes it. */
export interface Terms {
  name: string;
  briefing: string;
  gameType: GameType;
  /** Rolled, unless given. */
  rounds?: number | undefined;
  options: Options;
  field: Field;
  objective: Point;
  forces: Force[];
  sheets: Record<UnitId, UnitSheet>;
  /** For a battle of a campaign. */
  campaign?: { scars: Record<UnitId, Scars> } | undefined;
}
