import { Canvas, invalidate } from '@react-three/fiber';
import { useMemo, useState } from 'react';
import { useSettings } from '../../session/settings';
import { PointerInput } from '../../table/input/pointer';
import { useCardFocus } from '../focus';
import { CameraButtons, CameraRig } from './camera';
import { Cards, type Timing } from './cards';
import { FIELD_OF_VIEW, type Framing } from './framing';
import { Lights, Piles, Ring, Table } from './furniture';
import { highlighted } from './highlights';
import { LiveTable } from './live-table';
import { Marks } from './marks';
import { gesturesOn } from './pointing';
import type { Face, Playmats, Spread } from './spread';

interface Props extends Timing {
  framing: Framing;
  playmats: Playmats;
  spread: Spread;
  back: Face;
}

const CAMERA = { fov: FIELD_OF_VIEW, near: 1, far: 300 };

/** Draws any game's spread, and hands what is done to it to the focus. */
export function CardTable({ framing, playmats, spread, back, cue, jumps }: Props) {
  const { lowGraphics: low, reducedMotion, speed } = useSettings();
  const focus = useCardFocus();
  const [table] = useState(() => new LiveTable());
  const lit = useMemo(() => highlighted(spread, focus, framing.room), [spread, focus, framing]);
  const gestures = useMemo(() => gesturesOn(table, playmats), [table, playmats]);
  return (
    <>
      {/* Antialiasing is fixed when a context is made, so a change of quality takes a new canvas. */}
      <Canvas
        key={String(low)}
        aria-hidden
        frameloop="demand"
        shadows={!low && 'percentage'}
        dpr={[1, low ? 1 : 2]}
        gl={{ antialias: !low }}
        camera={CAMERA}
        onCreated={({ gl }) => gl.domElement.addEventListener('webglcontextrestored', () => invalidate())}
      >
        <Lights />
        <Table playmats={playmats} />
        <Piles piles={spread.piles} />
        {spread.tokens.map(({ key, spot }) => (
          <Ring key={key} spot={spot} glides={!reducedMotion && speed > 0} />
        ))}
        <CameraRig framing={framing} depth={playmats.depth} />
        <Cards table={table} cards={lit.cards} back={back} cue={cue} jumps={jumps} />
        <PointerInput gestures={gestures} />
      </Canvas>
      <Marks table={table} spread={lit} />
      <CameraButtons />
    </>
  );
}
