import type { BattleEvent } from '#shared/skirmish/events';
import { useStage } from '../../battle/stage';
import { type Note, repeated, soundCues } from './notes';

const BOOM: Note = { voice: 'noise', pitch: [700, 50], seconds: 0.5, loudness: 2.5 };

function notesFor(event: BattleEvent): Note[] {
  switch (event.type) {
    case 'roll':
      return repeated(4, 0.07, { voice: 'noise', pitch: [3200, 1800], seconds: 0.04 });
    case 'moved':
      if (event.gait === 'boost') return [{ voice: 'noise', pitch: [300, 1400], seconds: 0.7, loudness: 1.5 }];
      if (event.gait === 'bomb-run') return [{ voice: 'sine', pitch: [1800, 500], seconds: 1, loudness: 0.3 }];
      if (['drift', 'carried', 'altitude'].includes(event.gait))
        return [{ voice: 'noise', pitch: [500, 250], seconds: 0.4 }];
      return repeated(event.distance > 0 ? 3 : 1, 0.16, { voice: 'sine', pitch: [110, 45], seconds: 0.12 });
    case 'attack': {
      if (event.plan.situation.mode === 'splash') return [{ ...BOOM, seconds: 0.3 }];
      const { class: kind } = event.plan.weapon;
      if (kind === 'beam') return [{ voice: 'sawtooth', pitch: [1500, 160], seconds: 0.45, loudness: 0.3 }];
      if (kind === 'solid') return [{ voice: 'noise', pitch: [900, 3500], seconds: 0.25 }];
      return kind === 'explosive'
        ? [BOOM]
        : repeated(5, 0.07, { voice: 'noise', pitch: [1500, 300], seconds: 0.07, loudness: 1.5 });
    }
    case 'integrity':
      return event.change < 0 ? [{ ...BOOM, seconds: 0.25 }] : [];
    case 'removed':
      return event.status === 'destroyed' ? [{ ...BOOM, seconds: 1.2, loudness: 4 }] : [];
    case 'terrain':
      return [event.integrity > 0 ? BOOM : { ...BOOM, pitch: [300, 40], seconds: 1.5, loudness: 4 }];
    case 'turret':
      return [{ voice: 'sawtooth', pitch: [70, 95], seconds: 0.45, loudness: 0.3 }];
    case 'placed':
    case 'stowed':
      return [{ voice: 'noise', pitch: [600, 2200], seconds: 0.35 }];
    case 'turn':
      return [520, 780].map((pitch, beat) => ({
        voice: 'sine',
        pitch: [pitch, pitch],
        seconds: 0.3,
        after: beat * 0.1,
        loudness: 0.4,
      }));
    default:
      return [];
  }
}

export const playSounds = (): (() => void) => soundCues(useStage, notesFor);
