import { Pause, Play } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, useEffect, useRef, useState } from 'react';
import { useSettings } from '../../session/settings';
import { type Display, Showcase } from './showcase';

const RADIANS_A_PIXEL = 0.012;
const KEY_TURNS: Record<string, number> = { ArrowLeft: -Math.PI / 8, ArrowRight: Math.PI / 8 };

interface SpinnerProps {
  label: string;
  /** Builds what is shown, again whenever it changes. */
  display(): Display;
  /** It waits to be turned. */
  still?: boolean;
}

/** The inside of a turntable. Throws if the browser has no WebGL. */
export function Spinner({ label, display, still }: SpinnerProps) {
  const frame = useRef<HTMLDivElement>(null);
  const showcase = useRef<Showcase>(null);
  const grip = useRef(0);
  const [turning, setTurning] = useState(() => !still && !useSettings.getState().reducedMotion);

  useEffect(() => {
    const made = frame.current && new Showcase(frame.current);
    showcase.current = made;
    return () => made?.dispose();
  }, []);
  useEffect(() => showcase.current?.show(display()), [display]);
  useEffect(() => showcase.current?.keepTurning(turning), [turning]);

  function turnByHand(radians = 0) {
    if (radians === 0) return;
    setTurning(false);
    showcase.current?.turn(radians);
  }
  function grab({ currentTarget, pointerId, clientX }: PointerEvent) {
    currentTarget.setPointerCapture(pointerId);
    grip.current = clientX;
  }
  function drag({ currentTarget, pointerId, clientX }: PointerEvent) {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    turnByHand((clientX - grip.current) * RADIANS_A_PIXEL);
    grip.current = clientX;
  }

  return (
    <>
      <div
        ref={frame}
        role="img"
        aria-label={label}
        aria-description="Drag it, or press the left and right arrows, to turn it."
        tabIndex={0}
        onPointerDown={grab}
        onPointerMove={drag}
        onKeyDown={({ key }: KeyboardEvent) => turnByHand(KEY_TURNS[key])}
      />
      <button
        type="button"
        className="icon"
        aria-label={turning ? 'Stop the turntable' : 'Start the turntable'}
        onClick={() => setTurning(!turning)}
      >
        {turning ? <Pause size={14} /> : <Play size={14} />}
      </button>
    </>
  );
}
