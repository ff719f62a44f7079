import { useEffect, useId, useMemo } from 'react';
import { DoubleSide, Plane, Vector3 } from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { create } from 'zustand';
import type { Field } from '#shared/skirmish/terms';
import { useBattle } from '../../battle/stage';
import { INK, ORDER } from '../palette';
import { useDisposal } from '../use-disposal';
import type { Drawing, Fill, Stroke, Tag } from './drawing';
import { fillsGeometry, strokesGeometry } from './geometry';

/** Each overlay's words, for the DOM above the canvas to show. */
export const useTags = create<Record<string, Tag[] | undefined>>(() => ({}));

const RIM = 0.2;

const edgesOf = ({ width, depth }: Field) => [
  new Plane(new Vector3(1, 0, 0), RIM),
  new Plane(new Vector3(-1, 0, 0), width + RIM),
  new Plane(new Vector3(0, 0, 1), RIM),
  new Plane(new Vector3(0, 0, -1), depth + RIM),
];

interface Part {
  edges: Plane[];
  order: number;
}

/** Lines ignore depth and have a dark casing, so they show from any angle and on any mat. */
function Strokes({ strokes, edges, order }: Part & { strokes: Stroke[] }) {
  const geometry = useDisposal(useMemo(() => strokesGeometry(strokes), [strokes]));
  const look = useMemo(
    () => ({ transparent: true, depthTest: false, depthWrite: false, toneMapped: false, clippingPlanes: edges }),
    [edges],
  );
  const casing = useDisposal(
    useMemo(() => new LineMaterial({ ...look, color: INK.casing, linewidth: 4, opacity: 0.5 }), [look]),
  );
  const ink = useDisposal(useMemo(() => new LineMaterial({ ...look, vertexColors: true, linewidth: 2 }), [look]));
  const lines = useMemo(
    () => [casing, ink].map((material) => new LineSegments2(geometry, material)),
    [geometry, casing, ink],
  );
  return lines.map((line, layer) => (
    <primitive key={line.uuid} object={line} renderOrder={order + layer} frustumCulled={false} />
  ));
}

function Fills({ fills, edges, order, throughTerrain }: Part & { fills: Fill[]; throughTerrain?: boolean }) {
  return (
    <mesh geometry={useDisposal(useMemo(() => fillsGeometry(fills), [fills]))} renderOrder={order}>
      <meshBasicMaterial
        vertexColors
        transparent
        forceSinglePass
        side={DoubleSide}
        depthTest={!throughTerrain}
        depthWrite={false}
        toneMapped={false}
        clippingPlanes={edges}
      />
    </mesh>
  );
}

interface OverlayProps {
  drawing: Drawing;
  onTop?: boolean;
  /** Its fills show through whatever stands on them, as its lines always do. */
  throughTerrain?: boolean;
}

export function Overlay({ drawing: { strokes, fills, tags }, onTop, throughTerrain }: OverlayProps) {
  const field = useBattle(({ terms }) => terms.field);
  const edges = useMemo(() => edgesOf(field), [field]);
  const id = useId();
  useEffect(() => {
    useTags.setState({ [id]: tags });
    return () => useTags.setState({ [id]: undefined });
  }, [id, tags]);
  return (
    <>
      {!!fills?.length && <Fills fills={fills} edges={edges} order={ORDER.fills} throughTerrain={throughTerrain} />}
      {!!strokes?.length && <Strokes strokes={strokes} edges={edges} order={onTop ? ORDER.rulers : ORDER.lines} />}
    </>
  );
}
