import type { Basing, Condition, Size } from '#models/miniatures/miniature';
import type { Miniature } from '#shared/formats/miniature';
import type { UnitModel } from '#shared/formats/model';
import type { UnitSheet } from '#shared/skirmish/terms';

/** All of a sheet that shows on its miniature. */
export interface Exhibit {
  design: Miniature;
  model: UnitModel | undefined;
  size: Size;
  condition: Condition;
  ground: Basing['ground'];
}

const MILLIMETRES_PER_INCH = 25.4;

/** As it leaves the hangar, with its first carried weapon in hand. */
export function exhibitOf({ miniature, model, build, weapons, shield, type, integrity }: UnitSheet): Exhibit {
  return {
    design: miniature,
    model,
    size: { radius: build.base / MILLIMETRES_PER_INCH / 2, height: build.height },
    condition: {
      held: weapons.find(({ mount }) => mount === 'carried')?.look ?? null,
      mounted: weapons.filter(({ mount }) => mount === 'mounted').map(({ look }) => look),
      shield,
      superDeformed: type === 'sd',
      landed: type === 'aircraft',
      drones: miniature.family === 'swarm' ? integrity : 0,
    },
    ground: type === 'spacecraft' ? 'void' : 'earth',
  };
}
