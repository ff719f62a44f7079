import { MathUtils, Matrix4, Vector3 } from 'three';
import type { SuitDesign } from '#shared/formats/miniature';
import { chamfered, flatFace, loft, oval, rectangle, type Face, type Finish, type Ring } from './loft';
import type { Coat } from './paint';

export type Triple = readonly [x: number, y: number, z: number];

/** A point on the outline of something turned on a lathe. */
export type Turn = readonly [y: number, radius: number];

/** One piece of the model, in one colour. */
export interface Piece {
  coat: Coat;
  faces: Face[];
}

const CURVED = oval(12, 2.4);
const FACETED = chamfered(0.1);
const BEVEL = 0.035;

/**
 * A place and direction on a model in progress. Moving gives a new Sculpt and leaves this one where it is; shapes from
 * all of them collect in the same `pieces`. Shapes run along y, and angles are in degrees.
 */
export class Sculpt {
  constructor(
    readonly family: SuitDesign['family'] = 'angular',
    readonly pieces: Piece[] = [],
    private readonly frame = new Matrix4(),
  ) {}

  at(x: number, y: number, z: number): Sculpt {
    return this.moved(new Matrix4().makeTranslation(x, y, z));
  }

  /** Tips +y towards +z. */
  pitch(degrees: number): Sculpt {
    return this.moved(new Matrix4().makeRotationX(MathUtils.degToRad(degrees)));
  }

  /** Turns +z towards +x. */
  yaw(degrees: number): Sculpt {
    return this.moved(new Matrix4().makeRotationY(MathUtils.degToRad(degrees)));
  }

  /** Tips +y towards +x. */
  lean(degrees: number): Sculpt {
    return this.moved(new Matrix4().makeRotationZ(MathUtils.degToRad(-degrees)));
  }

  scale(x: number, y = x, z = x): Sculpt {
    return this.moved(new Matrix4().makeScale(x, y, z));
  }

  /** Lays shapes down, so that they run towards +z and a ring's `forward` is up. */
  get forwards(): Sculpt {
    return this.pitch(90).yaw(180);
  }

  /** Here and its mirror image, for whatever comes in pairs. */
  get pair(): [Sculpt, Sculpt] {
    return [this, this.scale(-1, 1, 1)];
  }

  /** Stands at `from` with +y pointing at `to`, and +z as near to `front` as that allows. */
  between(from: Vector3, to: Vector3, front: Vector3): Sculpt {
    const y = to.clone().sub(from).normalize();
    const x = y.clone().cross(front).normalize();
    return this.moved(new Matrix4().makeBasis(x, y, x.clone().cross(y)).setPosition(from));
  }

  /** Where a point of this frame lies on the whole model. */
  locate(x: number, y: number, z: number): Vector3 {
    return new Vector3(x, y, z).applyMatrix4(this.frame);
  }

  /** Flat-sided armour, chamfered down its corners and round both ends. */
  plate(coat: Coat, ...rings: Ring[]): void {
    const bevelled = [shrunk(rings[0]!, -1), ...rings, shrunk(rings.at(-1)!, 1)];
    const isEdge = (band: number, side: number) => band === 0 || band === rings.length || side % 2 === 1;
    this.add(coat, bevelled, { section: FACETED, isEdge });
  }

  /** Curved armour. */
  shell(coat: Coat, ...rings: Ring[]): void {
    this.add(coat, rings, { section: CURVED, smooth: true });
  }

  /** Armour in the manner of the suit's family, so that one part serves both. */
  hull(coat: Coat, ...rings: Ring[]): void {
    if (this.family === 'angular') return this.plate(coat, ...rings);
    // An oval looks thinner than the rectangle round it, so it is let out a little.
    const full = rings.map(([y, width, depth, forward]): Ring => [y, width * 1.08, depth * 1.06, forward]);
    const lipped = [...full, shrunk(full.at(-1)!, 1)];
    this.add(coat, lipped, { section: CURVED, smooth: true, isEdge: (band) => band === rings.length - 1 });
  }

  /** Square-cornered, for details too small to show a chamfer. */
  wedge(coat: Coat, ...rings: Ring[]): void {
    this.add(coat, rings, { section: rectangle });
  }

  box(coat: Coat, width: number, height: number, depth: number): void {
    this.wedge(coat, [-height / 2, width, depth], [height / 2, width, depth]);
  }

  turned(coat: Coat, sides: number, ...outline: Turn[]): void {
    const rings = outline.map(([y, radius]): Ring => [y, radius * 2, radius * 2]);
    this.add(coat, rings, { section: oval(sides), smooth: true });
  }

  rod(coat: Coat, from: number, to: number, radius: number, sides = 8): void {
    this.turned(coat, sides, [from, radius], [to, radius]);
  }

  /** A single face, anticlockwise seen from outside. */
  polygon(coat: Coat, ...points: Triple[]): void {
    this.pieces.push({ coat, faces: [flatFace(points.map((point) => this.locate(...point)))] });
  }

  private add(coat: Coat, rings: readonly Ring[], finish: Finish): void {
    this.pieces.push({ coat, faces: loft(rings, finish, this.frame) });
  }

  private moved(step: Matrix4): Sculpt {
    return new Sculpt(this.family, this.pieces, step.premultiply(this.frame));
  }
}

/** The ring that bevels an end: a little further on, and a little smaller. */
function shrunk([y, width, depth, forward]: Ring, direction: 1 | -1): Ring {
  const bevel = Math.min(BEVEL, width * 0.3, depth * 0.3);
  return [y + bevel * direction, width - bevel * 2, depth - bevel * 2, forward];
}
