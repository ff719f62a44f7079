import type { Binding } from '../session/keys';

export const GUIDE_KEY = 'y';

export const GUIDE_BINDING: Binding = {
  keys: [GUIDE_KEY],
  does: 'At a guided table, press the guide’s own button',
  act: (_, { repeat }) => repeat || document.querySelector<HTMLElement>(`[aria-keyshortcuts="${GUIDE_KEY}"]`)?.click(),
};
