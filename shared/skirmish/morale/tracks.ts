import type { Track } from '../battle';

const LOWEST = -4;

/** pilot.cap */
export function shiftTrack(track: Track, change: number): void {
  track.now = Math.max(LOWEST, Math.min(track.start, track.now + change));
}

export const isExhausted = ({ now }: Track): boolean => now <= LOWEST;
