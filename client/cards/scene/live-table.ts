import { invalidate } from '@react-three/fiber';
import type { CopyId } from '#shared/cards/copy';
import type { Seat } from '#shared/engine/game';
import { useSettings } from '../../session/settings';
import { type Clock, Flights } from './flights';
import type { Eye, Pixel } from './projection';
import { type Arrow, CARD, type Tag } from './spread';

export function clock(): Clock {
  const { speed, reducedMotion } = useSettings.getState();
  return { time: performance.now(), speed: reducedMotion || document.hidden ? 0 : speed };
}

/** What changes from frame to frame, which the canvas, the pointer and the marks over them share outside React. */
export class LiveTable {
  readonly flights = new Flights();
  readonly tags = new Map<HTMLElement, Tag>();
  readonly arrows = new Map<SVGGElement, Arrow>();
  eye: Eye | null = null;
  pointer: Pixel | null = null;

  lookThrough(eye: Eye): void {
    eye.camera.updateMatrixWorld();
    this.eye = eye;
  }

  point(pixel: Pixel | null, isFollowed: boolean): void {
    this.pointer = pixel;
    if (isFollowed) invalidate();
  }

  carry(id: CopyId, { x, y }: Pixel): void {
    this.flights.carried = { id, pose: { held: true, x, z: y, size: (this.eye?.room.height ?? 0) * 0.14, turn: 0 } };
    invalidate();
  }

  release(): void {
    this.flights.release(clock());
    invalidate();
  }

  /** Whether a point is level with that seat's hand. */
  isInHand({ y }: Pixel, seat: Seat): boolean {
    return [...this.flights.all.values()].some(
      ({ card }) =>
        card.seat === seat && card.rest.held && Math.abs(y - card.rest.z) < (card.rest.size * CARD.height) / 2,
    );
  }
}
