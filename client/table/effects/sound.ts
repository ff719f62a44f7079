import { range } from '#shared/engine/collections';
import type { BattleEvent } from '#shared/skirmish/events';
import { useSettings } from '../../session/settings';
import { useStage } from '../../battle/stage';

const VOLUME = 0.16;

/** A tone, or filtered noise, that slides from one pitch to another as it dies away. */
interface Note {
  voice: OscillatorType | 'noise';
  pitch: [from: number, to: number];
  seconds: number;
  after?: number;
  loudness?: number;
}

const repeated = (times: number, gap: number, note: Note): Note[] =>
  range(times).map((beat) => ({ ...note, after: beat * gap }));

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

function voiceOf(audio: AudioContext, { voice, seconds }: Note) {
  if (voice !== 'noise') {
    const source = new OscillatorNode(audio, { type: voice });
    return { source, output: source, frequency: source.frequency };
  }
  const buffer = new AudioBuffer({ length: Math.ceil(audio.sampleRate * seconds), sampleRate: audio.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  const output = source.connect(new BiquadFilterNode(audio, { type: 'bandpass' })) as BiquadFilterNode;
  return { source, output, frequency: output.frequency };
}

function sound(audio: AudioContext, note: Note): void {
  const start = audio.currentTime + (note.after ?? 0);
  const end = start + note.seconds;
  const { source, output, frequency } = voiceOf(audio, note);
  const envelope = new GainNode(audio);
  frequency.setValueAtTime(note.pitch[0], start).exponentialRampToValueAtTime(note.pitch[1], end);
  envelope.gain.setValueAtTime(VOLUME * (note.loudness ?? 1), start).exponentialRampToValueAtTime(0.001, end);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** Gives each event that is acted out its sound. Returns the function that stops. */
export function playSounds(): () => void {
  let audio: AudioContext | undefined;
  const stop = useStage.subscribe(({ cue }, before) => {
    // A browser allows no sound until the player has touched the page.
    if (!cue || cue === before.cue || useSettings.getState().muted || !navigator.userActivation?.hasBeenActive) return;
    for (const note of notesFor(cue.event)) sound((audio ??= new AudioContext()), note);
  });
  return () => {
    stop();
    void audio?.close();
  };
}
