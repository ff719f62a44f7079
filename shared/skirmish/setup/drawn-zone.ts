import type { ScenarioSide } from '../../formats/scenario';
import type { Rectangle } from '../../geometry/measure';

export const zoneAsDrawn = ({ zone: [[x1, z1], [x2, z2]] }: ScenarioSide): Rectangle => ({
  from: { x: Math.min(x1, x2), z: Math.min(z1, z2) },
  to: { x: Math.max(x1, x2), z: Math.max(z1, z2) },
});
