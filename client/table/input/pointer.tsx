import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import type { Camera } from 'three';
import type { Drag } from './gestures';

/** A press that wanders no more than this many pixels is a click. */
const SLOP = { mouse: 4, touch: 10 };
const HOLD_MS = 450;

export interface Gestures<At> {
  pick(camera: Camera, surface: HTMLElement, event: PointerEvent): At;
  /** Null leaves the drag to the camera. */
  dragFrom(at: At): Drag<At> | null;
  click(at: At): void;
  hover(at: At | null): void;
  /** Hears where any drag has got to, before the drag does. */
  track(at: At): void;
  /** A finger has stayed still. Lifting it is then no click. */
  hold?(at: At): void;
}

interface Press<At> {
  start: PointerEvent;
  drag: Drag<At> | null;
  moved: boolean;
  held?: true;
}

function listen<At>(
  canvas: HTMLElement,
  camera: Camera,
  { pick, dragFrom, click, hover, track, hold }: Gestures<At>,
  signal: AbortSignal,
): void {
  let press: Press<At> | null = null;
  const at = (event: PointerEvent) => pick(camera, canvas, event);

  function holdOn(begun: Press<At>) {
    if (press !== begun || press.moved || signal.aborted) return;
    press.held = true;
    hold?.(at(press.start));
  }

  function down(event: PointerEvent) {
    // A second finger makes it a pinch, which is the camera's.
    if (press && !press.drag) press.moved = true;
    if (event.button !== 0 || !event.isPrimary) return;
    press = { start: event, drag: dragFrom(at(event)), moved: false };
    if (hold && event.pointerType !== 'mouse') setTimeout(holdOn, HOLD_MS, press);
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
    track(here);
    press.drag.move(here);
  }

  function up(event: PointerEvent) {
    if (event.pointerId !== press?.start.pointerId) return;
    const { moved, held, drag } = press;
    press = null;
    if (moved) drag?.end(event.type === 'pointerup' ? at(event) : null);
    else if (event.type === 'pointerup' && !held) click(at(event));
  }

  canvas.addEventListener('pointerdown', down, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  canvas.addEventListener('pointerleave', () => press || hover(null), { signal });
  addEventListener('pointerup', up, { signal });
  addEventListener('pointercancel', up, { signal });
}

/** Turns mouse, pen and touch on the canvas into clicks, drags and hovering. */
export function PointerInput<At>({ gestures }: { gestures: Gestures<At> }) {
  const camera = useThree((state) => state.camera);
  const canvas = useThree(({ gl }) => gl.domElement);
  useEffect(() => {
    const listening = new AbortController();
    listen(canvas, camera, gestures, listening.signal);
    return () => listening.abort();
  }, [canvas, camera, gestures]);
  return null;
}
