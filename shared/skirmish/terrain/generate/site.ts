import type { BattleMap, MapPiece, PieceKind } from '../../../formats/map';
import { snapFacing, type Point, type Rectangle } from '../../../geometry/measure';
import { FORMS } from '../../../geometry/piece';
import type { Catalogue } from '../../catalogue';
import type { Piece } from '../../terms';
import type { Feature } from '../themes';
import { Access } from './access';
import { areApart, distanceFrom, footprint, footprintOver, reachOf, type Footprint } from './footprint';
import type { Whim } from './whim';

/** What a table is laid out around. */
export interface Brief {
  table: BattleMap['table'];
  zones: Rectangle[];
  /** It is left on open ground that every side can reach. */
  objective?: Point | undefined;
  /** For Battle Royale: hide the zones from each other, as far as that can be done. */
  screened?: boolean | undefined;
  /** Water that stays where it is, in place of a river. */
  water?: Piece[] | undefined;
}

export interface Spot {
  at: Point;
  rotation: number;
}

export interface Laid {
  piece: MapPiece;
  kind: PieceKind;
  print: Footprint;
  /** Inches that barriers keep from it, if it is a way. */
  berth?: number;
}

/** In inches: between any two pieces, and between two barriers. */
export const [VERGE, ALLEY] = [0.4, 1.1];
/** Inches around the objective. */
const OPEN_GROUND = 4.5;

export const stopsBases = ({ ground, form }: PieceKind): boolean =>
  ground === 'sheer' || FORMS[form].role === 'platform' || FORMS[form].role === 'obstacle';

/** Woods grow into each other. */
export const gapBetween = (a: PieceKind, b: PieceKind): number =>
  a.form === 'woods' && b.form === 'woods' ? -1.4 : stopsBases(a) && stopsBases(b) ? ALLEY : VERGE;

export const hundredths = (value: number): number => Math.round(value * 100) / 100 + 0;

/** A table while it is being laid. */
export class Site {
  readonly laid: Laid[] = [];
  readonly access: Access;
  readonly zones: Footprint[];

  constructor(
    readonly brief: Brief,
    readonly kit: Catalogue['terrain'],
    readonly whim: Whim,
    hub: Point,
  ) {
    this.access = new Access(brief.table, brief.zones, brief.objective ?? hub);
    this.zones = brief.zones.map(footprintOver);
  }

  kindOf(id: string): PieceKind {
    const kind = this.kit.get(id);
    if (!kind) throw new Error(`Generating a table needs the terrain kind "${id}", which the kit lacks.`);
    return kind;
  }

  /** A piece that is not on the table yet. */
  draft({ piece, size, name }: Omit<Feature, 'habit'>, { at, rotation }: Spot): Laid {
    const kind = this.kindOf(piece);
    const [x, z, turn] = [hundredths(at.x), hundredths(at.z), snapFacing(hundredths(rotation))];
    const [width, height, depth] = [hundredths(size[0]), hundredths(size[1]), hundredths(size[2])];
    return {
      piece: { piece, ...(name && { name }), at: [x, z], size: [width, height, depth], rotation: turn },
      kind,
      print: footprint({ x, z }, turn, width, depth, FORMS[kind.form].plan === 'drum'),
    };
  }

  isOnTable(print: Footprint): boolean {
    const { width, depth } = this.brief.table;
    const { x, z } = print.at;
    return (
      Math.min(x, width - x) >= reachOf(print, 1, 0) + VERGE && Math.min(z, depth - z) >= reachOf(print, 0, 1) + VERGE
    );
  }

  isOffZones(print: Footprint, gap = 0): boolean {
    return this.zones.every((zone) => areApart(print, zone, gap));
  }

  isOffObjective(print: Footprint, gap = OPEN_GROUND): boolean {
    const { objective } = this.brief;
    return !objective || distanceFrom(print, objective.x, objective.z) >= gap;
  }

  hasRoomFor(kind: PieceKind, print: Footprint): boolean {
    const [bars, harms] = [stopsBases(kind), kind.ground === 'dangerous'];
    const gapTo = (other: Laid) => (bars ? other.berth : undefined) ?? gapBetween(kind, other.kind);
    return (
      this.isOnTable(print) &&
      this.laid.every((other) => areApart(print, other.print, gapTo(other))) &&
      this.isOffObjective(print, bars || harms ? OPEN_GROUND : 2) &&
      (!harms || this.isOffZones(print))
    );
  }

  /** Lays a piece unless it is a barrier that would spoil the table. */
  admits(laid: Laid): boolean {
    if (stopsBases(laid.kind) && !this.access.admits(laid.print)) return false;
    this.laid.push(laid);
    return true;
  }

  allOf(...kinds: string[]): Laid[] {
    return this.laid.filter(({ kind }) => kinds.includes(kind.id));
  }
}
