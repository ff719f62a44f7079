import { useMemo } from 'react';

import { ahead } from '#shared/geometry/measure';
import { atmosphereBand, awayFromAtmosphere } from '#shared/skirmish/conditions/atmosphere';
import type { Field } from '#shared/skirmish/terms';
import { useBattle } from '../../battle/stage';
import { together } from '../overlays/drawing';
import { Overlay } from '../overlays/overlay';
import { usePiecesThatAre } from '../piece-states';
import { AtmosphereGlow } from './atmosphere-glow';
import { Colony } from './colony';
import { bandDrawing, halvesDrawing } from './hazards';
import { Motes } from './motes';
import { Sky } from './sky';
import { smokeOver } from './smoke';
import { weatherOver } from './weather';

/** All that the theatre and the conditions add to the table, and the smoke of damaged terrain. None of it moves. */
export function Environment({ field }: { field: Field }) {
  const environment = useBattle(({ conditions }) => conditions.environment);
  const burning = usePiecesThatAre('damaged');
  const band = useBattle(atmosphereBand);
  const away = useBattle(awayFromAtmosphere);
  const planetward = useMemo(() => ahead({ x: 0, z: 0 }, away, -1), [away]);
  const weather = useMemo(() => weatherOver(field, environment), [field, environment]);
  const smoke = useMemo(() => burning.flatMap(smokeOver), [burning]);
  const marks = useMemo(
    () => together([environment === 'debris' && halvesDrawing(field), band && bandDrawing(band)]),
    [field, environment, band],
  );
  return (
    <>
      {field.theatre === 'space' && <Sky planetward={planetward} inLowOrbit={band !== null} />}
      {field.theatre === 'colony' && <Colony />}
      {band && <AtmosphereGlow band={band} outward={planetward} />}
      <Motes motes={weather} />
      <Motes motes={smoke} />
      <Overlay drawing={marks} />
    </>
  );
}
