import type { StoreApi } from 'zustand';
import { range } from '#shared/engine/collections';
import { useSettings } from '../../session/settings';

const VOLUME = 0.16;

/** A tone, or filtered noise, that slides from one pitch to another as it dies away. */
export interface Note {
  voice: OscillatorType | 'noise';
  pitch: [from: number, to: number];
  seconds: number;
  after?: number;
  loudness?: number;
}

export const repeated = (times: number, gap: number, note: Note): Note[] =>
  range(times).map((beat) => ({ ...note, after: beat * gap }));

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
export function soundCues<Event>(
  stage: Pick<StoreApi<{ cue: { event: Event } | null }>, 'subscribe'>,
  notesFor: (event: Event) => Note[],
): () => void {
  let audio: AudioContext | undefined;
  const stop = stage.subscribe(({ cue }, before) => {
    // A browser allows no sound until the player has touched the page.
    if (!cue || cue === before.cue || useSettings.getState().muted || !navigator.userActivation?.hasBeenActive) return;
    for (const note of notesFor(cue.event)) sound((audio ??= new AudioContext()), note);
  });
  return () => {
    stop();
    void audio?.close();
  };
}
