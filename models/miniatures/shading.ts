import { Box3, Color, MathUtils, Vector3 } from 'three';
import type { Brush } from './cast';
import type { Palette } from './paint';
import type { Piece } from './sculpt';

/** A ball that stands in for a large piece when working out what it overshadows. */
interface Mass {
  piece: Piece;
  centre: Vector3;
  radius: number;
}

const SMALLEST_MASS = 0.2;
/** In radii. Further off, a mass shades too little to see. */
const SHADOW_REACH = 2.5;
const HIGHLIGHT = new Color('#fff8ea');
/** Shadows lean to blue, as they do under a painter's wash. */
const WASH = new Color(0.3, 0.32, 0.42);
const UNWASHED = new Color(1, 1, 1);

export function boundsOf({ faces }: Piece): Box3 {
  const bounds = new Box3();
  for (const { corners } of faces) for (const { point } of corners) bounds.expandByPoint(point);
  return bounds;
}

function massOf(piece: Piece, bounds: Box3): Mass {
  const { x, y, z } = bounds.getSize(new Vector3());
  return { piece, centre: bounds.getCenter(new Vector3()), radius: Math.min(x, y, z) / 2 };
}

/** Roughly how much of the sky the masses hide from a point, from 0 to 1. */
function occlusion(point: Vector3, normal: Vector3, masses: Mass[]): number {
  let hidden = 0;
  for (const { centre, radius } of masses) {
    const x = centre.x - point.x;
    const y = centre.y - point.y;
    const z = centre.z - point.z;
    const ahead = x * normal.x + y * normal.y + z * normal.z;
    if (ahead <= 0) continue;
    const squared = x * x + y * y + z * z;
    hidden += (ahead / Math.sqrt(squared)) * Math.min(1, (radius * radius) / squared);
  }
  return Math.min(1, hidden);
}

/** Paints as a miniature painter would: each piece fades towards its foot, recesses are washed and edges picked out. */
export function shadingBrush(pieces: Piece[], palette: Palette): Brush {
  const bounds = new Map(pieces.map((piece) => [piece, boundsOf(piece)]));
  const masses = [...bounds].map(([piece, box]) => massOf(piece, box)).filter(({ radius }) => radius > SMALLEST_MASS);
  const tint = new Color();

  return (piece) => {
    const { colour, glow } = palette[piece.coat];
    if (glow > 0) return { glow, dab: (into) => into.copy(colour) };

    const box = bounds.get(piece)!;
    const near = masses.filter(
      (mass) => mass.piece !== piece && box.distanceToPoint(mass.centre) < mass.radius * SHADOW_REACH,
    );
    const highlight = colour.clone().multiplyScalar(1.35).lerp(HIGHLIGHT, 0.07);
    return {
      glow,
      dab(into, { point, normal }, edge) {
        const downPiece = 1 - MathUtils.smoothstep(point.y, box.min.y - 0.1, box.max.y);
        const downModel = 1 - MathUtils.smoothstep(point.y, 0, 3.2);
        const underneath = Math.max(0, -normal.y);
        const shade = 0.75 * occlusion(point, normal, near) + 0.36 * downPiece + 0.16 * downModel + 0.3 * underneath;
        tint.lerpColors(UNWASHED, WASH, Math.min(1, edge ? shade * 0.7 : shade));
        into.copy(edge ? highlight : colour).multiply(tint);
      },
    };
  };
}
