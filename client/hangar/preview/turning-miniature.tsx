import { Pause, Play } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, useDeferredValue, useEffect, useRef, useState } from 'react';
import type { UnitSheet } from '#shared/skirmish/terms';
import { useSettings } from '../../battle/settings';
import { type Exhibit, exhibitOf } from './exhibit';
import { Showcase } from './showcase';

const RADIANS_A_PIXEL = 0.012;
const KEY_TURNS: Record<string, number> = { ArrowLeft: -Math.PI / 8, ArrowRight: Math.PI / 8 };

/** Throws if the browser has no WebGL. */
export default function TurningMiniature({ sheet }: { sheet: UnitSheet }) {
  const frame = useRef<HTMLDivElement>(null);
  const showcase = useRef<Showcase>(null);
  const grip = useRef(0);
  const [turning, setTurning] = useState(() => !useSettings.getState().reducedMotion);
  // As text, so that a change which does not show on the miniature sculpts nothing.
  const exhibit = useDeferredValue(JSON.stringify(exhibitOf(sheet)));

  useEffect(() => {
    const made = frame.current && new Showcase(frame.current);
    showcase.current = made;
    return () => made?.dispose();
  }, []);
  useEffect(() => showcase.current?.show(JSON.parse(exhibit) as Exhibit), [exhibit]);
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
        aria-label={`The miniature of ${sheet.name}`}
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
