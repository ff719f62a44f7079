const SLICE_MILLISECONDS = 40;

let line = Promise.resolve();
let sliceStart = 0;

export const pause = (milliseconds = 0): Promise<void> => new Promise((resume) => setTimeout(resume, milliseconds));

/** Painters wait here, so that a screenful of cards never holds up input or a frame for long. */
export const nextTurn = (): Promise<void> =>
  (line = line.then(async () => {
    if (performance.now() - sliceStart < SLICE_MILLISECONDS) return;
    await pause();
    sliceStart = performance.now();
  }));
