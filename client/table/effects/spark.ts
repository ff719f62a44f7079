import type { Point3 } from '#shared/geometry/measure';

/** One soft blob of light or smoke. Every effect is a list of them, worked out afresh for each instant. */
export interface Spark {
  at: Point3;
  /** In shares of a suit's height. */
  size: number;
  colour: string;
  opacity: number;
  /** 1 adds light, and 0 covers like smoke. */
  glow: number;
}

/** Steady noise from -1 to 1, so that a spark keeps its course from frame to frame. */
export const noise = (index: number, axis: number): number => (Math.sin(index * 127.1 + axis * 311.7) * 43758.5453) % 1;

export const scattered = ({ x, y, z }: Point3, index: number, spread: number, rise = 0): Point3 => ({
  x: x + noise(index + 1, 1) * spread,
  y: y + noise(index + 1, 2) * spread + rise,
  z: z + noise(index + 1, 3) * spread,
});

export const light = (at: Point3, size: number, colour: string, opacity = 1): Spark => ({
  at,
  size,
  colour,
  opacity,
  glow: 1,
});
export const smoke = (at: Point3, size: number, opacity: number): Spark => ({
  at,
  size,
  colour: '#2b2a2c',
  opacity,
  glow: 0,
});

export const flare = (at: Point3, size: number, colour: string): Spark[] => [
  light(at, size, colour, 0.8),
  light(at, size / 2, '#ffffff'),
];

export const dust = (at: Point3, size: number, opacity: number): Spark => ({
  ...smoke(at, size, opacity),
  colour: '#b9ad9a',
});

export const raised = (at: Point3, inches: number): Point3 => ({ ...at, y: at.y + inches });

export const resized = (sparks: Spark[], share: number): Spark[] =>
  sparks.map((spark) => ({ ...spark, size: spark.size * share }));
