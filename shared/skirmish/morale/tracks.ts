import type { Track } from '../battle';

export const LOWEST_TRACK = -4;
export const HIGHEST_TRACK = 7;

/** pilot.cap */
export function shiftTrack(track: Track, change: number): void {
  track.now = Math.max(LOWEST_TRACK, Math.min(track.start, track.now + change));
}

export const isExhausted = ({ now }: Track): boolean => now <= LOWEST_TRACK;
