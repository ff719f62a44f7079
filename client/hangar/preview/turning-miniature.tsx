import { useCallback, useDeferredValue, useMemo } from 'react';
import type { UnitSheet } from '#shared/skirmish/terms';
import { useSculpture } from '../../models/use-sculptures';
import { type Exhibit, exhibitOf } from './exhibit';
import { miniatureDisplay } from './miniature-display';
import { Spinner } from './spinner';

/** Throws if the browser has no WebGL. */
export default function TurningMiniature({ sheet }: { sheet: UnitSheet }) {
  // As text, so that a change which does not show on the miniature sculpts nothing.
  const text = useDeferredValue(JSON.stringify(exhibitOf(sheet)));
  const exhibit = useMemo(() => JSON.parse(text) as Exhibit, [text]);
  const { value: sculpture } = useSculpture(exhibit.model?.hash);
  const display = useCallback(() => miniatureDisplay(exhibit, sculpture), [exhibit, sculpture]);
  return <Spinner label={`The miniature of ${sheet.name}`} display={display} />;
}
