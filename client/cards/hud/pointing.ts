import type { PointerEvent } from 'react';
import type { Copy } from '#shared/cards/copy';
import { useCardFocus } from '../focus';

export const unpoint = (): void => useCardFocus.setState({ mentioned: null, hovered: null });

/** A finger leaves as soon as it is lifted, so what it points at stays until the next press. */
const leave = ({ pointerType }: PointerEvent) => pointerType !== 'touch' && unpoint();

/** An element that is removed from under the pointer is never told that the pointer has left. */
function forgetOnRemoval(element: HTMLElement | null) {
  return () => {
    if (element?.matches(':hover, :focus')) unpoint();
  };
}

/** Props for an element that stands for a card: pointing at it enlarges the card, and marks it on the table. */
export function pointingAt(copy: Copy | undefined) {
  const point = () => copy && useCardFocus.setState({ mentioned: copy, hovered: copy.id });
  return {
    onPointerEnter: point,
    onPointerDown: point,
    onFocus: point,
    onPointerLeave: leave,
    onBlur: unpoint,
    ref: forgetOnRemoval,
  };
}
