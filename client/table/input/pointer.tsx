import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import type { Camera } from 'three';
import { focus } from '../../battle/focus';
import type { Drag } from './gestures';
import type { Pointed } from './picking';

/** A press that wanders no more than this many pixels is a click. */
const SLOP = { mouse: 4, touch: 10 };

export interface Gestures<At extends Pointed> {
  pick(camera: Camera, surface: HTMLElement, event: PointerEvent): At;
  /** Null leaves the drag to the camera. */
  dragFrom(at: At): Drag<At> | null;
  click(at: At): void;
  hover(at: At | null): void;
}

interface Press<At> {
  start: PointerEvent;
  drag: Drag<At> | null;
  moved: boolean;
}

function listen<At extends Pointed>(
  canvas: HTMLElement,
  camera: Camera,
  { pick, dragFrom, click, hover }: Gestures<At>,
  signal: AbortSignal,
): void {
  let press: Press<At> | null = null;
  const at = (event: PointerEvent) => pick(camera, canvas, event);

  function down(event: PointerEvent) {
    // A second finger makes it a pinch, which is the camera's.
    if (press && !press.drag) press.moved = true;
    if (event.button !== 0 || !event.isPrimary) return;
    press = { start: event, drag: dragFrom(at(event)), moved: false };
    if (!press.drag) return;
    // The camera listens further up, and must not see a press that the table has taken.
    event.stopPropagation();
    canvas.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent) {
    if (!press) return event.buttons === 0 && hover(at(event));
    if (event.pointerId !== press.start.pointerId) return;
    const wandered = Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY);
    if (!press.moved && wandered <= SLOP[event.pointerType === 'mouse' ? 'mouse' : 'touch']) return;
    if (!press.moved) press.drag?.begin();
    press.moved = true;
    if (!press.drag) return;
    const here = at(event);
    focus({ pointer: here.spot });
    press.drag.move(here);
  }

  function up(event: PointerEvent) {
    if (event.pointerId !== press?.start.pointerId) return;
    const { moved, drag } = press;
    press = null;
    if (moved) drag?.end(event.type === 'pointerup' ? at(event) : null);
    else if (event.type === 'pointerup') click(at(event));
  }

  canvas.addEventListener('pointerdown', down, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  canvas.addEventListener('pointerleave', () => press || hover(null), { signal });
  addEventListener('pointerup', up, { signal });
  addEventListener('pointercancel', up, { signal });
}

/** Turns mouse, pen and touch on the canvas into clicks, drags and hovering. */
export function PointerInput<At extends Pointed>({ gestures }: { gestures: Gestures<At> }) {
  const camera = useThree((state) => state.camera);
  const canvas = useThree(({ gl }) => gl.domElement);
  useEffect(() => {
    const listening = new AbortController();
    listen(canvas, camera, gestures, listening.signal);
    return () => listening.abort();
  }, [canvas, camera, gestures]);
  return null;
}
