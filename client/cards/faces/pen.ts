export type Pen = CanvasRenderingContext2D;
export type Ink = string | CanvasGradient;
export type Point = readonly [x: number, y: number];

export function polygon(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  path.closePath();
  return path;
}

export function box(x: number, y: number, width: number, height: number, corners: number | number[] = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, corners);
  return path;
}

export function oval(x: number, y: number, across: number, down = across): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, across, down, 0, 0, Math.PI * 2);
  return path;
}

export const polar = ([x, y]: Point, radius: number, degrees: number): Point => [
  x + radius * Math.sin((degrees * Math.PI) / 180),
  y - radius * Math.cos((degrees * Math.PI) / 180),
];

export const regular = (centre: Point, radius: number, sides: number): Path2D =>
  polygon(Array.from({ length: sides }, (_, side) => polar(centre, radius, (side * 360) / sides)));

/** A shape, or one in SVG's notation. */
type Shape = Path2D | string;
const pathOf = (shape: Shape) => (typeof shape === 'string' ? new Path2D(shape) : shape);

export function fill(pen: Pen, shape: Shape, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill(pathOf(shape));
}

export function stroke(pen: Pen, shape: Shape, ink: Ink, width: number): void {
  Object.assign(pen, { strokeStyle: ink, lineWidth: width, lineJoin: 'round' });
  pen.stroke(pathOf(shape));
}

function spread(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

export const blend = (pen: Pen, from: Point, to: Point, ...colours: string[]): CanvasGradient =>
  spread(pen.createLinearGradient(...from, ...to), colours);

export const downwards = (pen: Pen, top: number, bottom: number, ...colours: string[]): CanvasGradient =>
  blend(pen, [0, top], [0, bottom], ...colours);

export const outwards = (pen: Pen, centre: Point, radius: number, ...colours: string[]): CanvasGradient =>
  spread(pen.createRadialGradient(...centre, 0, ...centre, radius), colours);

/** Whatever `draw` does to the pen is undone afterwards. */
export function aside(pen: Pen, draw: () => void): void {
  pen.save();
  draw();
  pen.restore();
}

export const inside = (pen: Pen, shape: Shape, draw: () => void): void =>
  aside(pen, () => {
    pen.clip(pathOf(shape));
    draw();
  });

/** Draws about a new origin, scaled and turned. */
export const placed = (pen: Pen, at: Point, scale: number, degrees: number, draw: () => void): void =>
  aside(pen, () => {
    pen.translate(...at);
    pen.rotate((degrees * Math.PI) / 180);
    pen.scale(scale, scale);
    draw();
  });
