import type { MouseEvent } from 'react';

/** Drops the second half of a double click, by when the next question's button may be under the pointer. */
export const ONE_CLICK = {
  onClickCapture(event: MouseEvent): void {
    if (event.detail > 1) event.stopPropagation();
  },
};
