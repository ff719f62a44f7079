import { memo } from 'react';
import { useBattle } from '../battle/stage';
import { Effects } from './effects/effects';
import { click, dragFrom, hover } from './input/gestures';
import { pick, track } from './input/picking';
import { PointerInput } from './input/pointer';
import { Overlays } from './overlays/overlays';
import { TableCanvas } from './table-canvas';
import { Terrain } from './terrain';

const GESTURES = { pick, click, dragFrom, hover, track };

export const Scene = memo(function Scene() {
  const field = useBattle(({ terms }) => terms.field);
  return (
    <TableCanvas>
      <Terrain field={field} />
      <Overlays />
      <Effects />
      <PointerInput gestures={GESTURES} />
    </TableCanvas>
  );
});
