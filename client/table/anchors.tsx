import { invalidate, useFrame } from '@react-three/fiber';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Vector3, type Camera } from 'three';
import type { Point3 } from '#shared/geometry/measure';
import { shownBattle } from '../battle/stage';
import { onGround } from './ground';
import { clearest, type Box, type Obstacle, type Place } from './label-layout';

interface Anchoring {
  at: Point3 | (() => Point3);
  /** A miniature stands at the point. This is its label, and all labels try to keep off it. */
  figure?: { radius: number; height: number };
  /** Steps aside from miniatures and from other labels. */
  givesWay?: boolean;
  /** Stays put, and labels that give way keep off it. */
  takesRoom?: boolean;
}

type Size = Pick<Box, 'width' | 'height'>;

const anchored = new Map<HTMLElement, Anchoring & Size>();

/** Holds DOM over a point of the table. Text is never drawn in WebGL. */
export function Anchor({ at, figure, givesWay, takesRoom, children }: Anchoring & { children?: ReactNode }) {
  const element = useRef<HTMLDivElement>(null);
  // After every render, since the words may have changed its size.
  useLayoutEffect(() => {
    const { current } = element;
    if (!current) return;
    const label = givesWay || takesRoom || figure ? current.firstElementChild : null;
    const { width = 0, height = 0 } = label?.getBoundingClientRect() ?? {};
    anchored.set(current, { at, figure, givesWay, width, height });
    invalidate();
  });
  useLayoutEffect(() => {
    const { current } = element;
    return () => void (current && anchored.delete(current));
  }, []);
  return (
    <div ref={element} className="anchor">
      {children}
    </div>
  );
}

/** What a covered pixel of a miniature, and of a label, costs. */
const WEIGHT = { figure: 1, label: 4 };

/** Steps of a tag's own size, nearest first. */
const STEPS = [0, -0.6, 0.6, -1.1, 1.1]
  .flatMap((x) => [0, 1, -1, 2, -2, 3, -3].map((y) => ({ x, y, cost: Math.hypot(x * 0.3, y * 0.1) })))
  .toSorted((a, b) => a.cost - b.cost)
  .slice(1);

const [point, right] = [new Vector3(), new Vector3()];

function onScreen(camera: Camera, screen: Size, at: Point3, { aside = 0, nearer = 0, up = 0 } = {}) {
  right.setFromMatrixColumn(camera.matrixWorld, 0);
  point.set(at.x + right.x * aside - right.z * nearer, at.y + up, at.z + right.z * aside + right.x * nearer);
  // The near rim of a base may lie further up a hill.
  if (nearer) point.y = Math.max(point.y, onGround(shownBattle().terms.field, point).y);
  const { x, y, z } = point.project(camera);
  const visible = Math.abs(z) < 1 && Math.abs(x) < 1.5 && Math.abs(y) < 1.5;
  return { x: ((1 + x) * screen.width) / 2, y: ((1 - y) * screen.height) / 2, visible };
}

/** Where a label may go, and the miniature that it belongs to. */
function survey(camera: Camera, screen: Size, { at, figure, givesWay, width, height }: Anchoring & Size) {
  const spot = typeof at === 'function' ? at() : at;
  const { x, y, visible } = onScreen(camera, screen, spot);
  if (!figure) {
    const steps = givesWay ? STEPS : [];
    const aside = steps.map((step) => ({ x: x + step.x * width, y: y + step.y * (height + 2), cost: step.cost }));
    return { visible, places: [{ x, y, cost: 0 }, ...aside] satisfies [Place, ...Place[]] };
  }
  const rim = onScreen(camera, screen, spot, { nearer: figure.radius });
  const head = onScreen(camera, screen, spot, { up: figure.height });
  const radius = Math.abs(onScreen(camera, screen, spot, { aside: figure.radius }).x - x);
  const [top, bottom] = [Math.min(head.y, y - radius * 0.6), y + radius * 0.3];
  const body = { x: (x + head.x) / 2, y: (top + bottom) / 2, width: radius * 1.5, height: bottom - top };
  const places: [Place, ...Place[]] = [
    { x: rim.x, y: rim.y + height / 2 - 2, cost: 0 },
    { x: rim.x, y: rim.y - height / 4, cost: 0.05 },
    { x: head.x, y: top - height / 2 - 2, cost: 0.15 },
    ...[-1, 1].map((side) => ({ x: x + side * (radius * 0.8 + width / 2), y, cost: 0.45 })),
  ];
  return { visible, places, body };
}

/** Goes inside the canvas, and moves every anchor on each frame that is drawn. */
export function AnchorProjector() {
  useFrame(({ camera, size }) => {
    camera.updateMatrixWorld();
    const labels = [...anchored]
      .map(([{ style }, anchoring]) => ({ style, ...anchoring, ...survey(camera, size, anchoring) }))
      // Names choose first, so that they stay put while tags come and go.
      .toSorted((a, b) => Number(!a.figure) - Number(!b.figure) || Number(!!a.givesWay) - Number(!!b.givesWay));
    const obstacles = labels.flatMap(({ visible, body }): Obstacle[] =>
      visible && body ? [{ ...body, weight: WEIGHT.figure }] : [],
    );
    for (const { style, visible, places, width, height } of labels) {
      const takesRoom = visible && width > 0;
      const box = clearest(places, { width, height }, takesRoom ? obstacles : []);
      if (takesRoom) obstacles.push({ ...box, weight: WEIGHT.label });
      style.visibility = visible ? 'visible' : 'hidden';
      style.transform = `translate(${box.x}px, ${box.y}px)`;
    }
  });
  return null;
}
