import { useFrame } from '@react-three/fiber';
import { useEffect, useMemo, useRef } from 'react';
import type { BufferGeometry, Material, Mesh } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { radians, type Pose } from '#shared/geometry/measure';
import { shownBattle, useBattle } from '../battle/stage';
import { useDisplayCase, type Model } from './display-case';
import { draped } from './drape';
import type { Stance } from './motion';
import { ORDER } from './palette';
import { dropped } from './surface';

interface FigureProps {
  model: Model;
  /** Degrees from the hull's facing. */
  turret: number;
  /** Where it rests. Null while it moves. */
  rest: Pose | null;
  /** Where it is in the frame being drawn. */
  stance: () => Stance;
  /** A ghost's. Without it, the figure is painted. */
  material?: Material;
  renderOrder: number;
  castShadow?: boolean;
  /** Its hidden parts show through whatever hides them. */
  examined?: boolean;
}

/** A geometry made for one figure, which is freed with it. */
function useOwn(geometry: BufferGeometry | null): BufferGeometry | null {
  useEffect(() => () => geometry?.dispose(), [geometry]);
  return geometry;
}

/** As it lies on the ground at a pose. With no pose, as it was built. */
function useDraped(geometry: BufferGeometry, { body }: Model, pose: Pose | null): BufferGeometry {
  const field = useBattle(({ terms }) => terms.field);
  const onSlope = useMemo(() => pose && draped(geometry, field, { ...body, pose }), [geometry, field, body, pose]);
  return useOwn(onSlope) ?? geometry;
}

/** The base of something that flies, on whatever lies below, and the clear rod that rises from it. */
function FlightStand({ base, model, rest, stance, material, renderOrder }: FigureProps & { base: BufferGeometry }) {
  const { rod, materials } = useDisplayCase();
  const below = useMemo(() => rest && dropped(shownBattle(), rest), [rest]);
  const geometry = useDraped(base, model, below);
  const [foot, stem] = [useRef<Mesh>(null), useRef<Mesh>(null)];
  useFrame(() => {
    const top = stance();
    const { x, y, z, facing } = dropped(shownBattle(), top);
    foot.current?.position.set(x, y, z);
    foot.current?.rotation.set(0, radians(facing), 0);
    stem.current?.scale.set(model.body.radius, top.y - y + model.body.height * 0.1, model.body.radius);
  });
  return (
    <mesh
      ref={foot}
      geometry={geometry}
      material={material ?? materials.painted}
      renderOrder={renderOrder}
      receiveShadow
    >
      <mesh ref={stem} geometry={rod} material={materials.clear} renderOrder={ORDER.ghosts} />
    </mesh>
  );
}

/** One miniature. Its turret is poured in with it, so that it takes one draw call and lies on a slope in one piece. */
export function Figure(props: FigureProps) {
  const { model, turret, rest, stance, renderOrder, castShadow, examined } = props;
  const { hiddenParts, painted } = useDisplayCase().materials;
  const material = props.material ?? model.skins ?? painted;
  const turned = useMemo(
    () => model.turret && mergeGeometries([model.figure, model.turret.clone().rotateY(radians(turret))]),
    [model, turret],
  );
  const geometry = useDraped(useOwn(turned) ?? model.figure, model, rest);
  const mesh = useRef<Mesh>(null);
  useFrame(() => {
    const { x, y, z, facing, pitch, roll } = stance();
    mesh.current?.position.set(x, y, z);
    mesh.current?.rotation.set(pitch, radians(facing), roll, 'YXZ');
  });
  return (
    <>
      <mesh ref={mesh} {...{ geometry, material, renderOrder, castShadow }} receiveShadow>
        {examined && <mesh geometry={geometry} material={hiddenParts} renderOrder={ORDER.hiddenParts} />}
      </mesh>
      {model.flightBase && <FlightStand {...props} base={model.flightBase} />}
    </>
  );
}
