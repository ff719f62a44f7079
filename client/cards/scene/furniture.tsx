import { useFrame, useThree } from '@react-three/fiber';
import { memo, useEffect, useMemo, useRef, useState } from 'react';
import {
  BoxGeometry,
  CanvasTexture,
  LinearFilter,
  MathUtils,
  type Mesh,
  MeshLambertMaterial,
  SRGBColorSpace,
} from 'three';
import { buildTableEdge } from '#models/scenery/table-edge';
import { useSettings } from '../../session/settings';
import { useDisposal } from '../../table/use-disposal';
import { paintMats } from './paint-mats';
import { CARD, type Pile, type Playmats, type Spot } from './spread';

/** The battle table's frame is in inches, and would be too broad beside a card. */
const INCHES_PER_CARD = 6;
/** Squat, so that its legs do not show behind the hand. */
const FRAME_SCALE: [number, number, number] = [1 / INCHES_PER_CARD, 1 / 14, 1 / INCHES_PER_CARD];
const LIGHT_REACH = 10;

/** The daylight of the battle table. */
export function Lights() {
  const low = useSettings(({ lowGraphics }) => lowGraphics);
  return (
    <>
      <hemisphereLight args={['#dfeaff', '#6b5d4a', 1.3]} />
      <directionalLight
        color="#fff0d8"
        intensity={2.8}
        position={[5.5, 13, -7]}
        castShadow={!low}
        shadow-mapSize={[1024, 1024]}
        shadow-radius={3}
        shadow-normalBias={0.02}
      >
        <orthographicCamera
          attach="shadow-camera"
          args={[-LIGHT_REACH, LIGHT_REACH, LIGHT_REACH, -LIGHT_REACH, 1, 30]}
        />
      </directionalLight>
    </>
  );
}

const FONT = '600 1em Inter';

function useFontLoaded(): boolean {
  const [loaded, setLoaded] = useState(() => document.fonts.check(FONT));
  useEffect(() => void document.fonts.load(FONT).then(() => setLoaded(true), reportError), []);
  return loaded;
}

export const Table = memo(function Table({ playmats }: { playmats: Playmats }) {
  const { width, depth } = playmats;
  // Finer than the screen, in steps, so that the names are sharp and a resize seldom paints them again.
  const detail = useThree(({ size, viewport }) =>
    Math.min(260, Math.ceil((size.width * viewport.dpr) / width / 20) * 32),
  );
  const hasFont = useFontLoaded();
  const map = useDisposal(
    useMemo(() => {
      const texture = new CanvasTexture(paintMats(playmats, hasFont ? detail : detail / 2));
      return Object.assign(texture, { colorSpace: SRGBColorSpace, generateMipmaps: false, minFilter: LinearFilter });
    }, [playmats, detail, hasFont]),
  );
  const edge = useDisposal(
    useMemo(() => buildTableEdge({ width: width * INCHES_PER_CARD, depth: depth * INCHES_PER_CARD }), [width, depth]),
  );
  return (
    <>
      <mesh rotation-x={-Math.PI / 2} receiveShadow>
        <planeGeometry args={[width, depth]} />
        <meshLambertMaterial map={map} toneMapped={false} />
      </mesh>
      <mesh geometry={edge} position={[-width / 2, 0, -depth / 2]} scale={FRAME_SCALE}>
        <meshStandardMaterial vertexColors roughness={0.6} />
      </mesh>
    </>
  );
});

function paperEdges(): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 32 });
  const brush = canvas.getContext('2d');
  for (let line = 0; brush && line < canvas.height; line++) {
    brush.fillStyle = line % 8 < 2 ? '#4a505a' : '#d9d6cc';
    brush.fillRect(0, line, 1, 1);
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}

/** The bulk of each pile, under its top card. */
export function Piles({ piles }: { piles: Pile[] }) {
  const block = useDisposal(useMemo(() => new BoxGeometry(0.96, 1, CARD.height - 0.04).translate(0, 0.5, 0), []));
  const map = useDisposal(useMemo(() => paperEdges(), []));
  const paper = useDisposal(
    useMemo(() => new MeshLambertMaterial({ map, emissiveMap: map, emissive: '#999', toneMapped: false }), [map]),
  );
  return piles
    .filter(({ count }) => count > 1)
    .map(({ key, count, pose: { x, z, size } }) => (
      <mesh
        key={key}
        geometry={block}
        material={paper}
        position={[x, 0, z]}
        scale={[size, (count - 1) * CARD.thickness, size]}
        castShadow
      />
    ));
}

/** A brass ring, which leaves the number under it in sight. */
export function Ring({ spot: { x, z }, glides }: { spot: Spot; glides: boolean }) {
  const ring = useRef<Mesh>(null);
  const invalidate = useThree((state) => state.invalidate);
  const [first] = useState<[number, number, number]>([x, 0.04, z]);
  useFrame((_, seconds) => {
    const position = ring.current?.position;
    if (!position) return;
    const share = glides && Math.hypot(x - position.x, z - position.z) > 0.005 ? Math.min(0.5, seconds * 12) : 1;
    position.set(MathUtils.lerp(position.x, x, share), position.y, MathUtils.lerp(position.z, z, share));
    if (share < 1) invalidate();
  });
  return (
    <mesh ref={ring} position={first} rotation-x={Math.PI / 2} castShadow>
      <torusGeometry args={[0.165, 0.04, 10, 32]} />
      <meshStandardMaterial color="#f5b942" emissive="#4a3208" metalness={0.35} roughness={0.3} />
    </mesh>
  );
}
