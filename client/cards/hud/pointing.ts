import type { Copy } from '#shared/cards/copy';
import { useCardFocus } from '../focus';

const unpoint = () => useCardFocus.setState({ mentioned: null, hovered: null });

/** Props for an element that stands for a card: pointing at it enlarges the card, and marks it on the table. */
export function pointingAt(copy: Copy | undefined) {
  const point = () => copy && useCardFocus.setState({ mentioned: copy, hovered: copy.id });
  return { onPointerEnter: point, onFocus: point, onPointerLeave: unpoint, onBlur: unpoint, ref: forgetOnRemoval };
}

/** An element that is removed from under the pointer is never told that the pointer has left. */
function forgetOnRemoval(element: HTMLElement | null) {
  return () => {
    if (element?.matches(':hover, :focus')) unpoint();
  };
}
