import type { Pilot } from '../formats/army';
import type { Mat, PieceKind } from '../formats/map';
import type { Miniature } from '../formats/miniature';
import type { AbilityTaken, Profile, ShieldSize } from '../formats/profile';
import type { GameType, Options } from '../formats/scenario';
import type { Weapon } from '../formats/weapon';
import type { Point, Rectangle } from '../geometry/measure';
import type { PieceGeometry } from '../geometry/piece';

export type UnitId = string;

export interface Piece extends PieceGeometry, Pick<PieceKind, 'name' | 'ground' | 'water' | 'conceals'> {
  kind: string;
}

export interface Field {
  name: string;
  width: number;
  depth: number;
  mat: Mat;
  pieces: Piece[];
}

/** A unit's stat sheet: all about it that a battle does not change. */
export interface Sheet extends Pick<Profile, 'faction' | 'tags' | 'move' | 'boost' | 'integrity' | 'armour' | 'fists'> {
  name: string;
  profile: { id: string; name: string; derived: Profile['derived'] };
  shield: ShieldSize | null;
  weapons: Weapon[];
  /** Its abilities and its pilot's traits. */
  abilities: AbilityTaken[];
  commander: boolean;
  pilot: Pilot;
  basePoints: number;
  points: number;
  miniature: Miniature;
}

export interface Force {
  name: string;
  faction: string;
  zone: Rectangle;
  units: UnitId[];
}

/** What was agreed before play. A match keeps its own copy, and never changes it. */
export interface Terms {
  name: string;
  briefing: string;
  gameType: GameType;
  options: Options;
  field: Field;
  objective: Point;
  forces: Force[];
  sheets: Record<UnitId, Sheet>;
}
