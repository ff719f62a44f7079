import { useLocation } from 'wouter';
import type { Army } from '#shared/formats/army';
import { pathOf } from '../files';
import { create } from '../store';

/** `isReady` may hold it back, and must then say why. */
export function BuildArmy({ army, isReady = () => true }: { army: Army; isReady?(): boolean }) {
  const [, go] = useLocation();
  return (
    <button type="button" className="primary" onClick={() => isReady() && go(pathOf({ id: create(army), file: army }))}>
      Build an army with it
    </button>
  );
}
