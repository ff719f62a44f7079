import { useEffect, useMemo } from 'react';
import type { UnitId } from '#shared/skirmish/terms';
import { focus, useFocus } from '../battle/focus';

/** Props for a button that names a unit: pointing at it points at the miniature. */
export function usePointingAt(unit: UnitId | undefined) {
  const handlers = useMemo(() => {
    const point = () => focus({ hovered: unit ?? null });
    const leave = () => {
      if (useFocus.getState().hovered === unit) focus({ hovered: null });
    };
    return { onPointerEnter: point, onPointerLeave: leave, onFocus: point, onBlur: leave };
  }, [unit]);
  // A button that is taken away under the pointer is told nothing.
  useEffect(() => handlers.onPointerLeave, [handlers]);
  return handlers;
}
