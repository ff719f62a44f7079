import { create } from 'zustand';
import type { PieceKind } from '#shared/formats/map';
import { photograph } from './studio';

/** By kind, those that have been taken so far. */
export const useThumbnails = create<Record<string, HTMLCanvasElement | undefined>>(() => ({}));

const PAUSE_MS = 15;
const SPELL_MS = 40;

let isBegun = false;

const idle = () =>
  new Promise((resume) =>
    'requestIdleCallback' in globalThis ? requestIdleCallback(resume, { timeout: 500 }) : setTimeout(resume, PAUSE_MS),
  );

/** Once for the page, in this order, in short spells between its other work. */
export async function takeThumbnails(kinds: PieceKind[]): Promise<void> {
  if (isBegun) return;
  isBegun = true;
  await idle();
  let began = performance.now();
  for (const [kind, picture] of photograph(kinds)) {
    useThumbnails.setState({ [kind]: picture });
    if (performance.now() - began < SPELL_MS) continue;
    await idle();
    began = performance.now();
  }
}
