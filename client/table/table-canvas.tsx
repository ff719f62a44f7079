import { Canvas, useThree } from '@react-three/fiber';
import { useEffect, useMemo, type ReactNode } from 'react';
import { useFocus } from '../battle/focus';
import { useSettings } from '../session/settings';
import { useBattle } from '../battle/stage';
import { AnchorProjector } from './anchors';
import { FIELD_OF_VIEW } from './camera';
import { CameraRig } from './camera-rig';
import { DisplayCase, DisplayCaseContext } from './display-case';
import { Environment } from './environment/environment';
import { Figures, Ghosts } from './figures';
import { Lights } from './lights';
import { SightField } from './sight-field';
import { useDisposal } from './use-disposal';

/** Frames are drawn only on demand, and these are the demands that change no React prop. */
function Redraws() {
  const invalidate = useThree((state) => state.invalidate);
  const canvas = useThree(({ gl }) => gl.domElement);
  useEffect(() => {
    const redraw = () => invalidate();
    const stop = useFocus.subscribe((now, before) => {
      if (now.selected !== before.selected || now.eyeView !== before.eyeView) redraw();
    });
    canvas.addEventListener('webglcontextrestored', redraw);
    return () => {
      stop();
      canvas.removeEventListener('webglcontextrestored', redraw);
    };
  }, [invalidate, canvas]);
  return null;
}

export const NO_WEBGL =
  'The 3D table cannot be drawn here. Turn on WebGL (hardware acceleration), or try another browser.';

/** What a battle and the editor share: the light, the miniatures, the sight field and the camera. */
export function TableCanvas({ children }: { children: ReactNode }) {
  const terms = useBattle((battle) => battle.terms);
  const low = useSettings(({ lowGraphics }) => lowGraphics);
  const displayCase = useDisposal(useMemo(() => new DisplayCase(), []));
  return (
    // Antialiasing is fixed when a context is made, so a change of quality takes a new canvas.
    <Canvas
      key={String(low)}
      aria-hidden
      frameloop="demand"
      shadows={!low && 'percentage'}
      dpr={[0.5, low ? 1 : 2]}
      gl={{ antialias: !low, localClippingEnabled: true }}
      camera={{ fov: FIELD_OF_VIEW, near: 0.5, far: 2000 }}
    >
      <Lights field={terms.field} />
      <Environment field={terms.field} />
      <SightField />
      <DisplayCaseContext value={displayCase}>
        <Figures />
        <Ghosts />
      </DisplayCaseContext>
      {children}
      <CameraRig field={terms.field} />
      <AnchorProjector />
      <Redraws />
    </Canvas>
  );
}
