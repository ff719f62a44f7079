import type { Weapon } from '../../formats/weapon';
import type { HitLocation } from '../battle';
import type { Sourced } from '../hooks/rule';
import type { UnitId } from '../terms';

export type Cover = 'unobstructed' | 'in-cover' | 'obstructed';

interface Facing {
  /** The defender has the danger in its arc. */
  faced: boolean;
}

export interface ShotSituation extends Facing {
  mode: 'shoot' | 'aimed';
  distance: number;
  hidden: number;
  cover: Cover;
  coverReasons: string[];
  outOfRange: boolean;
  elevated: boolean;
  sniping: boolean;
  /** Those that its player chose to add. */
  extraShots?: number;
  /** There is no flank to find: it is at terrain, or from overhead. */
  unflankable?: true;
  /** It is a shot turned back on its shooter. */
  returned?: true;
  /** It is lobbed, and `seen` says whether the target can see the shooter. */
  volley?: { seen: boolean };
  /** Those whom its splash passes over (r.bombs). */
  spared?: UnitId[];
}

interface MeleeSituation extends Facing {
  mode: 'melee';
  charge: 'front' | 'flank' | null;
  oneStrike: boolean;
  piercing: boolean;
  pursuit?: true;
  /** Its damage only decides the victor (r.no-weapon). */
  harmless: boolean;
}

export interface SplashSituation extends Facing {
  mode: 'splash';
  cause: 'blast' | 'explosion' | 'collision';
  damage: number;
}

/** The facts of an attack, measured once when it is declared. */
export type Situation = ShotSituation | MeleeSituation | SplashSituation;

export const isShot = (situation: Situation): situation is ShotSituation =>
  situation.mode === 'shoot' || situation.mode === 'aimed';

export interface Attack {
  attacker: UnitId;
  target: UnitId;
  weapon: Weapon;
  situation: Situation;
  /** This target's part of a split pool, and how many dice went to the targets before it. */
  share?: { shots: number; diceBefore: number };
  /** Where it lands on a unit whose locations have their own Armour, once that is known. */
  location?: HitLocation;
}

/** Of the hits: every one, or the one that the defender picks. */
export type ForcedReroll = 'all' | 'one';

/** From so much damage up, a die says how much of it is cancelled. */
export interface Cushion {
  from: number;
  needs: number;
  passed: number;
  failed: number;
}

export interface Pool {
  dice: number;
  on: number;
}

export interface ModifiedPool extends Pool {
  base: number;
  modifiers: Sourced<number>[];
}

/** All that decides an attack but the dice. The tooltip prints it, the referee rolls it, and the odds count it. */
export interface AttackPlan extends Attack {
  attack: {
    base: number | 'D6';
    modifiers: Sourced<number>[];
    smallest: number;
    /** What has fixed the size of the pool. */
    cappedBy: string[];
    spares: string[];
    accuracy: number;
    accuracyChanges: Sourced<number>[];
    critical: number | null;
    rerolls: string[];
    /** In the order in which they are made. */
    forcedRerolls: Sourced<ForcedReroll>[];
  };
  /** Why it lacks the flank bonus, or the Penetration, that it would have had. */
  flankDenied: string[];
  penetrationDenied: string[];
  penetration: string[];
  armour: ModifiedPool;
  shield: (ModifiedPool & { rerolls: string[] }) | null;
  /** Why a shield that the defender still has cannot be used. */
  shieldDenied: string[];
  energy: (Pool & { source: string }) | null;
  /** Each is the attacker's failing, unless it is the defender's `own`. */
  blockRerolls: { source: string; own: boolean }[];
  /** For each unblocked hit, with these changes. */
  damage: number;
  damageChanges: Sourced<number>[];
  /** Taken off the whole, in this order (r.reduction). */
  absorbed: Sourced<number>[];
  cushion: Sourced<Cushion> | null;
  /** The rules that may yet step in, which the odds do not count. */
  leftOut: string[];
  /** On rules that bear on it through a sheet's own figures, or that follow from it. */
  remarks?: string[];
}

export interface DieToRoll {
  needs: number;
  critical: number | null;
  bestOf: 1 | 2;
  /** For a die of another weapon than the plan's. */
  damage?: number;
}

export interface AttackDie extends DieToRoll {
  face: number;
  rerolled: boolean;
  /** The defender has had it rolled again. */
  forced?: true;
}

/** How hard a hit is to block: 1 for any plain hit, and up to 3 down the Penetration table. */
export type Force = 1 | 2 | 3;

export interface Hit {
  force: Force;
  critical: boolean;
  damage?: number;
}

export type DefenceKind = 'armour' | 'shield' | 'energy';

export interface DefenceDie {
  kind: DefenceKind;
  on: number;
  face: number;
  rerolled: boolean;
}
