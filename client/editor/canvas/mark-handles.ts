import type { ScenarioWithMap } from '#shared/formats/scenario';
import { centreOf, toLocal } from '#shared/geometry/measure';
import { zoneAsDrawn } from '#shared/skirmish/setup/drawn-zone';
import { shownBattle } from '../../battle/stage';
import { onGround } from '../../table/ground';
import { atHeight } from '../../table/overlays/drawing';
import { INK, sideColour } from '../../table/palette';
import { positionOn } from '../edits/layout';
import { objectiveOf, zoneMoved, zoneResized } from '../edits/marks';
import { scenarioDrag } from './drags';
import type { Handle } from './handle';
import { pointOnGrid } from './pointing';

const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((z) => ({ x, z })));

const zoneHandles = ({ sides }: ScenarioWithMap): Handle[] =>
  sides.flatMap((side, seat) => {
    const [zone, colour] = [zoneAsDrawn(side), sideColour(seat)];
    const move: Handle = {
      look: 'move',
      at: atHeight(centreOf(zone)),
      colour,
      drag: (from) =>
        scenarioDrag((now, to) => zoneMoved(now, seat, pointOnGrid(toLocal(to.onMat, from.onMat, 0), to.free))),
    };
    const corners = CORNERS.map((corner): Handle => ({
      look: 'size',
      at: { x: (corner.x < 0 ? zone.from : zone.to).x, y: 0, z: (corner.z < 0 ? zone.from : zone.to).z },
      colour,
      drag: () => scenarioDrag((now, to) => zoneResized(now, seat, corner, pointOnGrid(to.onMat, to.free))),
    }));
    return [move, ...corners];
  });

const objectiveHandle = (scenario: ScenarioWithMap): Handle => ({
  look: 'move',
  at: onGround(shownBattle().terms.field, objectiveOf(scenario)),
  colour: INK.accent,
  drag: () =>
    scenarioDrag((now, to) => ({ ...now, objective: positionOn(now.map.table, pointOnGrid(to.spot, to.free)) })),
});

export const markHandles = (scenario: ScenarioWithMap): Handle[] => [
  ...zoneHandles(scenario),
  ...(scenario.gameType === 'objective' ? [objectiveHandle(scenario)] : []),
];
