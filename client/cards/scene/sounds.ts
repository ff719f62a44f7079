import type { CardEvent } from '#shared/cards/events';
import { type Note, repeated } from '../../table/effects/notes';

const SLIDE: Note = { voice: 'noise', pitch: [2600, 1100], seconds: 0.12, loudness: 0.6 };
const THUD: Note = { voice: 'noise', pitch: [600, 60], seconds: 0.3, after: 0.25, loudness: 2 };

const chime = (...pitches: number[]): Note[] =>
  pitches.map((pitch, beat) => ({
    voice: 'sine',
    pitch: [pitch, pitch],
    seconds: 0.3,
    after: beat * 0.1,
    loudness: 0.35,
  }));

export function notesFor(event: CardEvent): Note[] {
  switch (event.type) {
    case 'moved':
      return repeated(Math.min(event.cards.length, 5), 0.06, SLIDE);
    case 'shuffled':
      return repeated(9, 0.045, { ...SLIDE, seconds: 0.04 });
    case 'clash':
    case 'damage':
      return [THUD];
    case 'turn':
      return chime(520, 780);
    case 'score':
      return chime(880);
    default:
      return [];
  }
}
