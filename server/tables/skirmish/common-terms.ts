import type { BattleState } from '#shared/skirmish/play';
import type { Terms } from '#shared/skirmish/terms';
import { hashOf } from '../secrets';

const inUse = new Map<string, WeakRef<Terms>>();
const unused = new FinalizationRegistry((hash: string) => inUse.get(hash)?.deref() ?? inUse.delete(hash));

/** Live matches on the very same terms hold one copy of them, and so share all that is cached about their terrain. */
export function withCommonTerms(state: BattleState): BattleState {
  const hash = hashOf(JSON.stringify(state.terms));
  const terms = inUse.get(hash)?.deref();
  if (terms) return { ...state, terms };
  inUse.set(hash, new WeakRef(state.terms));
  unused.register(state.terms, hash);
  return state;
}
