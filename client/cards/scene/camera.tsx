import { CameraControls, CameraControlsImpl } from '@react-three/drei';
import { invalidate, useFrame } from '@react-three/fiber';
import { House, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Box3, Spherical, Vector3 } from 'three';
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
const confinement = new Box3();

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

function mount(controls: CameraControlsImpl, framing: Framing): () => void {
  mounted = { controls, framing };
  confinement.makeEmpty();
  controls.setBoundary();
  frameTable(false);
  invalidate();
  return () => void (mounted = null);
}

/** The closer the camera, the further it may pan. So a stray drag cannot lose the table, and zooming out brings it back. */
function confine(controls: CameraControlsImpl, { width, distance, aim }: Framing, depth: number): void {
  const share = Math.max(0, 1 - controls.getSpherical(new Spherical()).radius / distance) * 0.65;
  const [centre, reach] = [new Vector3(0, 0, aim), new Vector3(width * share, 0, depth * share)];
  const boundary = new Box3(centre.clone().sub(reach), centre.add(reach));
  if (!boundary.equals(confinement)) controls.setBoundary(confinement.copy(boundary));
}

export function CameraRig({ framing, depth }: { framing: Framing; depth: number }) {
  const [controls, setControls] = useState<CameraControlsImpl | null>(null);
  useEffect(() => (controls ? mount(controls, framing) : undefined), [controls, framing]);
  // Before the controls themselves.
  useFrame(() => controls && confine(controls, framing, depth), -2);
  return (
    <CameraControls ref={setControls} {...HANDLING} minDistance={framing.distance / 4} maxDistance={framing.distance} />
  );
}
