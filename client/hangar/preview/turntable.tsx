import { lazy, Suspense } from 'react';
import type { UnitSheet } from '#shared/skirmish/terms';
import { Boundary } from '../../ui/boundary';
import './preview.css';

const TurningMiniature = lazy(() => import('./turning-miniature'));

/** A unit's miniature, with its weapons and paint. It is as wide as its parent, and `--turntable-height` high. */
export function Turntable({ sheet }: { sheet: UnitSheet }) {
  return (
    <div className="turntable">
      <Boundary fallback={<p className="quiet">This browser cannot show the miniature in 3D. All else here works.</p>}>
        <Suspense fallback={<p className="quiet">Unpacking the miniature…</p>}>
          <TurningMiniature sheet={sheet} />
        </Suspense>
      </Boundary>
    </div>
  );
}
