import { invalidate, useFrame } from '@react-three/fiber';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Vector3 } from 'three';
import type { Point3 } from '#shared/geometry/measure';

interface Anchoring {
  at: Point3 | (() => Point3);
  /** Hangs this many inches from the point, on the side that is lowest on the screen. */
  hang?: number;
}

const anchored = new Map<HTMLElement, Anchoring>();

/** Holds DOM over a point of the table. Text is never drawn in WebGL. */
export function Anchor({ at, hang, children }: Anchoring & { children: ReactNode }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { current } = element;
    if (!current) return;
    anchored.set(current, { at, hang });
    invalidate();
    return () => void anchored.delete(current);
  }, [at, hang]);
  return (
    <div ref={element} className="anchor">
      {children}
    </div>
  );
}

const [point, down] = [new Vector3(), new Vector3()];

/** Goes inside the canvas, and moves every anchor on each frame that is drawn. */
export function AnchorProjector() {
  useFrame(({ camera, size }) => {
    camera.updateMatrixWorld();
    down.setFromMatrixColumn(camera.matrixWorld, 0);
    down.set(-down.z, 0, down.x);
    for (const [{ style }, { at, hang = 0 }] of anchored) {
      const { x, y, z } = point
        .copy(typeof at === 'function' ? at() : at)
        .addScaledVector(down, hang)
        .project(camera);
      style.visibility = Math.abs(z) < 1 && Math.abs(x) < 1.5 && Math.abs(y) < 1.5 ? 'visible' : 'hidden';
      style.transform = `translate(${((1 + x) * size.width) / 2}px, ${((1 - y) * size.height) / 2}px)`;
    }
  });
  return null;
}
