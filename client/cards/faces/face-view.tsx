import { useEffect, useRef, useState } from 'react';
import { type Face, faceInWords } from './face';
import './faces.css';
import { paintBack, paintFront } from './paint';

/** Small print is painted finer than the screen, or it would be smudged on a card that is turned or scaled. */
const LEAST_DENSITY = 1.5;
const STEP = 16;

interface Props {
  /** Null for the back. */
  face: Face | null;
  /** Its width in CSS pixels. It is as wide as its parent, unless given. */
  size?: number;
}

/** Has a canvas only while it is on or near the screen, so a list may have thousands. */
export function FaceView({ face, size }: Props) {
  const frame = useRef<HTMLSpanElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [pixelsWide, setPixelsWide] = useState(0);

  useEffect(() => {
    const element = frame.current!;
    const sizing = new ResizeObserver(() =>
      setPixelsWide(Math.ceil((element.clientWidth * Math.max(LEAST_DENSITY, devicePixelRatio)) / STEP) * STEP),
    );
    const sighting = new IntersectionObserver(
      (entries) => {
        if (entries.at(-1)?.isIntersecting) return sizing.observe(element);
        sizing.disconnect();
        setPixelsWide(0);
      },
      { rootMargin: '200px' },
    );
    sighting.observe(element);
    return () => [sizing, sighting].forEach((watcher) => watcher.disconnect());
  }, []);

  // By value, as every view from the server brings new objects for the same cards.
  const printed = JSON.stringify(face);
  useEffect(() => {
    const [element, painting] = [canvas.current, new AbortController()];
    const shown = JSON.parse(printed) as Face | null;
    if (!element) return;
    if (shown) void paintFront(shown, pixelsWide, { signal: painting.signal }, element);
    else void paintBack(pixelsWide, element);
    return () => painting.abort();
  }, [printed, pixelsWide]);

  return (
    <span
      ref={frame}
      className="card-face"
      style={{ width: size }}
      role="img"
      aria-label={face ? faceInWords(face) : 'A face-down card'}
    >
      {pixelsWide > 0 && <canvas ref={canvas} width={5} height={7} />}
    </span>
  );
}
