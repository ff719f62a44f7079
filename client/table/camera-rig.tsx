import { CameraControls, CameraControlsImpl } from '@react-three/drei';
import { invalidate, useThree } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { Box3, MathUtils, Vector3 } from 'three';
import { ahead, distance } from '#shared/geometry/measure';
import { eyeOf } from '#shared/geometry/silhouette';
import type { Field } from '#shared/skirmish/terms';
import { bodyOf, findUnit, posed } from '#shared/skirmish/units';
import { useAdvice } from '../battle/advice';
import { useFocus } from '../battle/focus';
import { useWholeBattle } from '../battle/stage';
import { camera, glides } from './camera';

const { ACTION } = CameraControlsImpl;

const OVER_THE_TABLE = {
  mouseButtons: { left: ACTION.SCREEN_PAN, middle: ACTION.SCREEN_PAN, right: ACTION.ROTATE, wheel: ACTION.DOLLY },
  touches: { one: ACTION.TOUCH_SCREEN_PAN, two: ACTION.TOUCH_DOLLY_ROTATE, three: ACTION.TOUCH_ROTATE },
  minDistance: 5,
  maxPolarAngle: 1.5,
  azimuthRotateSpeed: 0.7,
  polarRotateSpeed: 0.7,
  dollyToCursor: true,
};

/** The camera orbits a point a hair in front of itself, which turns the head and leaves the eye where it is. */
const NOSE = 0.01;
const THROUGH_AN_EYE = {
  mouseButtons: { left: ACTION.ROTATE, middle: ACTION.NONE, right: ACTION.ROTATE, wheel: ACTION.ZOOM },
  touches: { one: ACTION.TOUCH_ROTATE, two: ACTION.TOUCH_ZOOM, three: ACTION.NONE },
  minDistance: NOSE,
  maxPolarAngle: Math.PI,
  azimuthRotateSpeed: -0.08,
  polarRotateSpeed: -0.08,
  dollyToCursor: false,
};

function useEyeView(controls: CameraControlsImpl | null, eyeView: boolean): void {
  const battle = useWholeBattle();
  const unit = findUnit(
    battle,
    useFocus(({ selected }) => selected),
  );
  const target = findUnit(
    battle,
    useFocus((focus) => focus.target),
  );
  const ghost = useAdvice((advice) => advice.ghost?.pose);

  useEffect(() => {
    if (!controls || !eyeView) return;
    const [position, centre] = [controls.getPosition(new Vector3()), controls.getTarget(new Vector3())];
    return () => {
      void controls.setLookAt(...position.toArray(), ...centre.toArray(), glides());
      void controls.zoomTo(1, glides());
    };
  }, [controls, eyeView]);

  useEffect(() => {
    if (!controls || !eyeView || !unit) return;
    const body = bodyOf(battle, posed(unit, ghost ?? unit.pose));
    const eye = new Vector3().copy(eyeOf(body));
    const subject = target?.pose ?? { ...ahead(body.pose, body.pose.facing, 30), y: body.pose.y };
    // The target is framed above the middle, clear of its card.
    const gaze = new Vector3(subject.x, subject.y + body.height * 0.1, subject.z).sub(eye).setLength(NOSE).add(eye);
    void controls.setLookAt(...eye.toArray(), ...gaze.toArray(), false);
    void controls.zoomTo(target ? MathUtils.clamp(distance(eye, subject) / body.height / 5, 0.4, 8) : 0.55, false);
    invalidate();
  }, [controls, eyeView, battle, unit, target, ghost]);
}

export function CameraRig({ field: { width, depth } }: { field: Field }) {
  const [controls, setControls] = useState<CameraControlsImpl | null>(null);
  const eyeView = useFocus((focus) => focus.eyeView);
  useEffect(() => {
    controls?.setBoundary(new Box3(new Vector3(0, 0, 0), new Vector3(width, 60, depth)));
    camera.mount(controls);
    return () => camera.mount(null);
  }, [controls, width, depth]);
  const across = useThree(({ size }) => size.width);
  useEffect(() => camera.refit(), [across]);
  useEyeView(controls, eyeView);
  return (
    <CameraControls
      ref={setControls}
      {...(eyeView ? THROUGH_AN_EYE : OVER_THE_TABLE)}
      maxDistance={Math.max(width, depth) * 4}
      minZoom={0.3}
      maxZoom={12}
      smoothTime={0.12}
      draggingSmoothTime={0.04}
    />
  );
}
