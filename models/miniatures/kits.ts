import type { Miniature } from '#shared/formats/miniature';
import { BASE_THICKNESS, type Size } from './base';
import { AIRCRAFT } from './craft/aircraft';
import { stores, undercarriage, type Airframe } from './craft/fittings';
import { SPACECRAFT } from './craft/spacecraft';
import { abandonedPost, squad } from './infantry';
import { MOBILE_ARMOURS } from './mobile-armours';
import type { Sculpt } from './sculpt';
import { suit, superDeformed, type Loadout } from './suit';
import { swarm } from './swarm';
import { CHASSIS, DECK } from './vehicles/chassis';
import { turret } from './vehicles/turrets';
import { crashed, fallenSuit } from './wreck';

/** What shows on a figure, besides its design. */
export interface Condition extends Loadout {
  superDeformed?: boolean;
  landed?: boolean;
  /** How many drones a swarm has left. */
  drones?: number;
}

/** How one design is sculpted. */
export interface Kit {
  /** The size that it is sculpted at, from which it is stretched to fit the rules. */
  size: Size;
  /** The top of its base. */
  floor: number;
  figure(on: Sculpt, condition: Condition): void;
  turret?(on: Sculpt): void;
  remains?(on: Sculpt): void;
}

const across = (millimetres: number) => millimetres / 25.4 / 2;

function craftKit({ sculpt, pylons }: Airframe, height: number): Kit {
  return {
    size: { radius: across(120), height },
    floor: BASE_THICKNESS,
    figure(on, { mounted, landed }) {
      sculpt(on);
      stores(on, pylons, mounted);
      if (landed) undercarriage(on);
      else on.turned('frame', 8, [0, 0.1], [0.55, 0.16]);
    },
    remains: (on) => crashed(on.at(0, -0.05, 0).scale(0.8), sculpt),
  };
}

export function kitFor(design: Miniature, { radius, height }: Size): Kit {
  // People and suits keep their proportions on any base.
  const unstretched = { radius: (radius / height) * 5, height: 5 };
  switch (design.family) {
    case 'aircraft':
      return craftKit(AIRCRAFT[design.frame], 1.2);
    case 'spacecraft':
      return craftKit(SPACECRAFT[design.frame], 2);
    case 'vehicle':
      return {
        size: { radius: across(90), height: 1.5 },
        floor: 0.12,
        figure: CHASSIS[design.chassis],
        turret: (on) => turret(on.at(0, DECK, 0), design),
        remains(on) {
          CHASSIS[design.chassis](on.at(-0.15, -0.14, 0).yaw(-12).lean(-7).scale(0.9));
          turret(on.at(0.55, 0.42, -0.3).yaw(50).lean(32).scale(0.85), design);
        },
      };
    case 'mobile-armour':
      return {
        size: { radius: across(160), height: 8 },
        floor: BASE_THICKNESS,
        figure: MOBILE_ARMOURS[design.frame],
        remains: (on) =>
          crashed(on.scale(0.78, 0.4, 0.58), (heap) => MOBILE_ARMOURS[design.frame](heap.pitch(-80).at(0, -4, 1.4))),
      };
    case 'infantry':
      return {
        size: unstretched,
        floor: 0.7,
        figure: (on) => squad(on.at(0, 0.7, 0), design, unstretched.radius),
        remains: (on) => abandonedPost(on.at(0, 0.8, 0), design, unstretched.radius),
      };
    case 'swarm':
      return {
        size: unstretched,
        floor: 0.3,
        figure: (on, { drones = 1 }) => swarm(on, design, drones, unstretched.radius),
      };
    default:
      return {
        size: unstretched,
        floor: BASE_THICKNESS,
        figure: (on, condition) => (condition.superDeformed ? superDeformed : suit)(on, design, condition),
        remains: (on) => fallenSuit(on, design),
      };
  }
}
