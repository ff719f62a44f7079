import { CameraControls, CameraControlsImpl } from '@react-three/drei';
import { invalidate } from '@react-three/fiber';
import { House, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Box3, Vector3 } from 'three';
import { IconButton } from '../../ui/icon-button';
import type { Binding } from '../../session/keys';
import { useSettings } from '../../session/settings';
import { type Framing, TILT } from './framing';

const { ACTION } = CameraControlsImpl;

/** Cards are read one way up, so the camera never turns. */
const HANDLING = {
  mouseButtons: { left: ACTION.SCREEN_PAN, middle: ACTION.SCREEN_PAN, right: ACTION.SCREEN_PAN, wheel: ACTION.DOLLY },
  touches: { one: ACTION.TOUCH_SCREEN_PAN, two: ACTION.TOUCH_DOLLY_TRUCK, three: ACTION.NONE },
  dollyToCursor: true,
  smoothTime: 0.12,
  draggingSmoothTime: 0.04,
};

let mounted: { controls: CameraControlsImpl; framing: Framing } | null = null;

/** Whether the next move glides. One that jumps announces nothing, so its frame is asked for here. */
function glides(): boolean {
  invalidate();
  return !useSettings.getState().reducedMotion;
}

function frameTable(glide: boolean): void {
  if (!mounted) return;
  const { distance, aim } = mounted.framing;
  void mounted.controls.setLookAt(0, distance * Math.cos(TILT), aim + distance * Math.sin(TILT), 0, 0, aim, glide);
}

/** The moves that keys and buttons ask of the camera. */
const cardCamera = {
  home: (): void => frameTable(glides()),

  /** A positive share goes closer. */
  zoom: (share: number): void => void mounted?.controls.dolly(mounted.controls.distance * share, glides()),

  /** In shares of the distance to the table. */
  pan(right: number, forward: number): void {
    void mounted?.controls.truck(right * mounted.controls.distance, 0, glides());
    void mounted?.controls.forward(forward * mounted.controls.distance, glides());
  },
};

const PAN = 0.06;

export const CAMERA_BINDINGS: Binding[] = [
  { keys: ['+', '=', '-'], shownAs: '+ −', does: 'Zoom', act: (key) => cardCamera.zoom(key === '-' ? -0.25 : 0.2) },
  {
    keys: ['w', 'a', 's', 'd'],
    does: 'Pan the camera',
    act: (key) => cardCamera.pan({ a: -PAN, d: PAN }[key] ?? 0, { w: PAN, s: -PAN }[key] ?? 0),
  },
  { keys: ['0'], does: 'Reset the view', act: cardCamera.home },
];

export const CameraButtons = () => (
  <div className="camera-buttons" role="group" aria-label="Camera">
    <IconButton icon={ZoomIn} label="Zoom in" hotkey="+" onClick={() => cardCamera.zoom(0.2)} />
    <IconButton icon={ZoomOut} label="Zoom out" hotkey="−" onClick={() => cardCamera.zoom(-0.25)} />
    <IconButton icon={House} label="Reset the view" hotkey="0" onClick={cardCamera.home} />
  </div>
);

function mount(controls: CameraControlsImpl, framing: Framing, depth: number): () => void {
  const corner = new Vector3(framing.width / 2, 0, depth / 2);
  controls.setBoundary(new Box3(corner.clone().negate(), corner));
  mounted = { controls, framing };
  frameTable(false);
  invalidate();
  return () => void (mounted = null);
}

export function CameraRig({ framing, depth }: { framing: Framing; depth: number }) {
  const [controls, setControls] = useState<CameraControlsImpl | null>(null);
  useEffect(() => (controls ? mount(controls, framing, depth) : undefined), [controls, framing, depth]);
  return (
    <CameraControls
      ref={setControls}
      {...HANDLING}
      minDistance={framing.distance / 4}
      maxDistance={framing.distance * 1.2}
    />
  );
}
