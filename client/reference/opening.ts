import { create } from 'zustand';
import type { Binding } from '../session/keys';

export const NOT_LOADED = 'The rules could not be fetched. Check your connection, and reload the page.';

/** Null while the panel is shut. Each opening is a new object, so asking again puts the cursor back in the search. */
export const useRulesOpening = create<{ toType: boolean } | null>(() => null);

export const closeRules = (): void => useRulesOpening.setState(null, true);

/** On a touch screen, a cursor in the search would bring up a keyboard over the table. */
export const toggleRules = (): void =>
  useRulesOpening.setState((open) => (open ? null : { toType: !matchMedia('(pointer: coarse)').matches }), true);

export const RULES_BINDING: Binding = {
  keys: ['/'],
  does: 'Search the rules',
  act: () => useRulesOpening.setState({ toType: true }, true),
};
