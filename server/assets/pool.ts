import { refuse, type Refusal } from '#shared/engine/refusal';
import { openThreads } from '../threads';
import type { Converted } from './convert';
import type { SentFile } from './sources';

const PATIENCE_MS = 90_000;
/** WebAssembly never gives memory back, so the thread is soon let go. */
const IDLE_MS = 10_000;
/** The readers' own limits keep them well below this. */
const HEAP_MB = 2048;

/** The build puts the worker beside every other chunk. */
const WORKER_FILE = 'asset-worker.js';

export interface Converter {
  /** Takes the files' memory away from the caller. The signal stops the work. */
  convert(files: SentFile[], signal: AbortSignal): Promise<Converted | Refusal>;
  close(): Promise<void>;
}

interface Settings {
  /** Told when the thread has thrown or run out of memory. */
  onFailure?: (error: unknown) => void;
  patienceMs?: number;
  worker?: URL;
}

/** Converts one upload at a time, on another thread, so that no table waits for it. */
export function openConverter(settings: Settings = {}): Converter {
  const { onFailure, patienceMs = PATIENCE_MS, worker = new URL(WORKER_FILE, import.meta.url) } = settings;
  const thread = openThreads<SentFile[], Converted | Refusal>(worker, {
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  let last: Promise<unknown> = Promise.resolve();

  async function run(files: SentFile[], leaving: AbortSignal) {
    const late = AbortSignal.timeout(patienceMs);
    const transferList = [...new Set(files.map(({ bytes }) => bytes.buffer))];
    try {
      return await thread.run(files, { transferList, signal: AbortSignal.any([leaving, late]) });
    } catch (error) {
      if (leaving.aborted) return refuse('The upload was cancelled.');
      if (late.aborted) return refuse(`Converting took over ${patienceMs / 1000} seconds. Try a simpler model.`);
      onFailure?.(error);
      return refuse('The file could not be converted. It is damaged, or too intricate for this server.');
    }
  }

  return {
    // The clock starts only when an upload's turn comes.
    convert: (files, signal) => (last = last.then(() => run(files, signal))) as ReturnType<typeof run>,
    close: () => thread.destroy(),
  };
}
