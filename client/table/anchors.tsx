import { invalidate, useFrame } from '@react-three/fiber';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Vector3 } from 'three';
import type { Point3 } from '#shared/geometry/measure';

interface Anchoring {
  at: Point3 | (() => Point3);
  /** Hangs this many inches from the point, on the side that is lowest on the screen. */
  hang?: number;
  /** Steps down the screen until it is clear of the others that do. */
  givesWay?: boolean;
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const anchored = new Map<HTMLElement, Anchoring & Pick<Box, 'width' | 'height'>>();

/** Holds DOM over a point of the table. Text is never drawn in WebGL. */
export function Anchor({ at, hang, givesWay, children }: Anchoring & { children: ReactNode }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { current } = element;
    if (!current) return;
    const { width = 0, height = 0 } = (givesWay && current.firstElementChild?.getBoundingClientRect()) || {};
    anchored.set(current, { at, hang, givesWay, width, height });
    invalidate();
    return () => void anchored.delete(current);
  }, [at, hang, givesWay]);
  return (
    <div ref={element} className="anchor">
      {children}
    </div>
  );
}

const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;

function clearOf(taken: Box[], box: Box): Box {
  const inTheWay = taken.find((other) => overlap(box, other));
  return inTheWay ? clearOf(taken, { ...box, y: inTheWay.y + (inTheWay.height + box.height) / 2 + 1 }) : box;
}

const [point, down] = [new Vector3(), new Vector3()];

/** Goes inside the canvas, and moves every anchor on each frame that is drawn. */
export function AnchorProjector() {
  useFrame(({ camera, size }) => {
    camera.updateMatrixWorld();
    down.setFromMatrixColumn(camera.matrixWorld, 0);
    down.set(-down.z, 0, down.x);
    const taken: Box[] = [];
    for (const [{ style }, { at, hang = 0, givesWay, width, height }] of anchored) {
      const { x, y, z } = point
        .copy(typeof at === 'function' ? at() : at)
        .addScaledVector(down, hang)
        .project(camera);
      const wanted = { x: ((1 + x) * size.width) / 2, y: ((1 - y) * size.height) / 2, width, height };
      const box = givesWay ? clearOf(taken, wanted) : wanted;
      if (givesWay) taken.push(box);
      style.visibility = Math.abs(z) < 1 && Math.abs(x) < 1.5 && Math.abs(y) < 1.5 ? 'visible' : 'hidden';
      style.transform = `translate(${box.x}px, ${box.y}px)`;
    }
  });
  return null;
}
