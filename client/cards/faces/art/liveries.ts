import { Chance } from '#models/scenery/chance';
import type { Paint } from '#shared/formats/miniature';
import { darker, mix } from '../colours';

/** A paint scheme of its own for a name, with its faction's colour somewhere in it. */
export function liveryOf(name: string, tint: string): Paint {
  const chance = new Chance(`livery ${name}`);
  const [main, second] = chance.pick([
    ['#e9e8e0', darker(tint, 0.25)],
    ['#d8dde4', darker(tint, 0.45)],
    [darker(tint, 0.15), darker(tint, 0.65)],
    [darker(tint, 0.3), '#d9d6c8'],
    ['#454c60', tint],
    [mix('#c9b283', tint, 0.12), darker(tint, 0.5)],
    [mix('#6f8a5c', tint, 0.15), '#343c38'],
    [mix('#98a2ae', tint, 0.25), '#343a4a'],
  ] as const);
  const trim = chance.pick(['#e3b93c', '#d2452f', '#e8792b', '#efe9d6']);
  return { main, second, trim, glow: chance.pick(['#6fe8ff', '#ff5c8a', '#8dff9c', '#ffe066']) };
}
