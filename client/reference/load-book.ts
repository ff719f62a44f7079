import type { GameId } from '#shared/protocol/games';
import type { Book } from './book';

const skirmish = async () => (await import('./books/skirmish')).default;

export const LOAD_BOOK: Record<GameId, () => Promise<Book>> = {
  skirmish,
  // Its battles are Skirmish.
  async campaign() {
    const [{ default: own }, battles] = await Promise.all([import('./books/campaign'), skirmish()]);
    return [...own, ...battles];
  },
  'ms-war': async () => (await import('./books/ms-war')).default,
  'gundam-war': async () => (await import('./books/gundam-war')).default,
};
