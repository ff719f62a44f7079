import { expose } from 'comlink';
import { loadRays } from '#shared/geometry/rays';
import type { Terms } from '#shared/skirmish/terms';
import { guideBattle } from './guidance';

/** All that is cached about the terrain hangs on the identity of the terms, so the first copy is kept. */
let terms: Terms | undefined;

async function guide(...[battle, log, marks]: Parameters<typeof guideBattle>) {
  await loadRays();
  return guideBattle({ ...battle, terms: (terms ??= battle.terms) }, log, marks);
}

export type GuideWorker = typeof guide;

expose(guide);
