import {
  BufferGeometry,
  type ColorRepresentation,
  Euler,
  Float32BufferAttribute,
  Matrix4,
  Triangle,
  Vector3,
} from 'three';
import { range } from '#shared/engine/collections';
import { radians } from '#shared/geometry/measure';
import { rgb, type Paint, type Vec } from './paint';

/** The middle of a rectangle's lower edge and how far it stands off the wall, then its width and height. */
export type Panel = readonly [x: number, y: number, z: number, width: number, height: number];

/** A point on the profile of something round. */
export type Turn = readonly [radius: number, y: number];

/** Gives the direction that light treats as outward at a corner, for surfaces that should look rounded. */
export type Smoothing = (at: Vec) => Vec;

interface Triangles {
  position: number[];
  normal: number[];
  color: number[];
  /** The light that a corner gives off after dark. */
  lamp: number[];
}

const [a, b, c, point, flat] = [new Vector3(), new Vector3(), new Vector3(), new Vector3(), new Vector3()];

/** Corners run anticlockwise seen from above, as `loft` needs them. */
export const ring = (sides: number, [radius, y]: Turn, squash = 1): Vec[] =>
  range(sides).map((index) => {
    const angle = ((index + 0.5) / sides) * 2 * Math.PI;
    return [Math.sin(angle) * radius, y, Math.cos(angle) * radius * squash];
  });

export const rectangle = ([x, y, z]: Vec, width: number, depth: number): Vec[] => [
  [x + width / 2, y, z + depth / 2],
  [x + width / 2, y, z - depth / 2],
  [x - width / 2, y, z - depth / 2],
  [x - width / 2, y, z + depth / 2],
];

/** Collects painted triangles. `moved` and `tilted` give a new frame to work in, which adds to the same collection. */
export class Sculpt {
  constructor(
    private readonly triangles: Triangles = { position: [], normal: [], color: [], lamp: [] },
    private readonly frame = new Matrix4(),
    private readonly glow = rgb('#000000'),
  ) {}

  moved(to: Vec, degrees = 0, scale = 1): Sculpt {
    const step = new Matrix4().makeRotationY(radians(degrees)).scale(point.setScalar(scale));
    return this.within(step.setPosition(...to));
  }

  tilted(aboutX: number, aboutZ: number): Sculpt {
    return this.within(new Matrix4().makeRotationFromEuler(new Euler(radians(aboutX), 0, radians(aboutZ))));
  }

  /** The same frame, in which all that is made shines after dark. */
  lit(colour: ColorRepresentation): Sculpt {
    return new Sculpt(this.triangles, this.frame, rgb(colour));
  }

  /** A convex polygon, whose corners run anticlockwise seen from outside. */
  face(corners: readonly Vec[], paint: Paint, smoothing?: Smoothing): void {
    const [first, ...others] = corners;
    others.forEach((third, index) => {
      const second = others[index - 1];
      if (first && second) this.triangle([first, second, third], paint, smoothing);
    });
  }

  /** An upright rectangle that faces +z. */
  panel([x, y, z, width, height]: Panel, paint: Paint): void {
    const [left, right, top] = [x - width / 2, x + width / 2, y + height];
    // prettier-ignore
    this.face([[left, y, z], [right, y, z], [right, top, z], [left, top, z]], paint);
  }

  /** A level rectangle that faces up. */
  slab(middle: Vec, width: number, depth: number, paint: Paint): void {
    this.face(rectangle(middle, width, depth), paint);
  }

  /** Stands on `foot`, and has no underside. */
  box(foot: Vec, [width, height, depth]: Vec, paint: Paint, lid = paint): void {
    const top = rectangle([foot[0], foot[1] + height, foot[2]], width, depth);
    this.prism([rectangle(foot, width, depth), top], paint, lid);
  }

  /** Stretches a skin over rings with equally many corners, lowest first. */
  loft(rings: readonly (readonly Vec[])[], paint: Paint, smoothing?: Smoothing): void {
    rings.forEach((upper, level) => {
      const lower = rings[level - 1] ?? [];
      lower.forEach((corner, index) => {
        const quad = [lower.at(index - 1), corner, upper[index], upper.at(index - 1)];
        this.face(
          quad.filter((at) => at !== undefined),
          paint,
          smoothing,
        );
      });
    });
  }

  /** A loft with a lid. */
  prism(rings: readonly (readonly Vec[])[], paint: Paint, lid = paint): void {
    this.loft(rings, paint);
    this.face(rings.at(-1) ?? [], lid);
  }

  /** Something round, standing on the origin. */
  lathe(sides: number, profile: readonly Turn[], paint: Paint, lid = paint): void {
    this.prism(
      profile.map((turn) => ring(sides, turn)),
      paint,
      lid,
    );
  }

  toGeometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    for (const [name, values] of Object.entries(this.triangles)) {
      geometry.setAttribute(name, new Float32BufferAttribute(values, 3));
    }
    return geometry.setAttribute('wear', new Float32BufferAttribute(this.triangles.position.length / 3, 1));
  }

  private within(step: Matrix4): Sculpt {
    return new Sculpt(this.triangles, step.premultiply(this.frame), this.glow);
  }

  private triangle(corners: readonly [Vec, Vec, Vec], paint: Paint, smoothing?: Smoothing): void {
    Triangle.getNormal(a.set(...corners[0]), b.set(...corners[1]), c.set(...corners[2]), flat);
    if (flat.lengthSq() === 0) return;
    const { position, normal, color, lamp } = this.triangles;
    for (const corner of corners) {
      point.set(...corner).applyMatrix4(this.frame);
      position.push(point.x, point.y, point.z);
      (smoothing ? point.set(...smoothing(corner)) : point.copy(flat)).transformDirection(this.frame);
      normal.push(point.x, point.y, point.z);
      const { r, g, b: blue } = rgb(typeof paint === 'function' ? paint(corner) : paint);
      color.push(r, g, blue);
      lamp.push(this.glow.r, this.glow.g, this.glow.b);
    }
  }
}
