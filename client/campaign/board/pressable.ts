import type { KeyboardEvent, MouseEvent } from 'react';

/** Props that make a part of a drawing a button. */
export const pressable = (label: string, press: () => void) => ({
  role: 'button',
  tabIndex: 0,
  'aria-label': label,
  onClick(event: MouseEvent) {
    event.stopPropagation();
    press();
  },
  onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    press();
  },
});
