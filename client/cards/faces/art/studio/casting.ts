import type { BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { kitFor } from '#models/miniatures/kits';
import { buildMiniature, buildTurret, type Condition } from '#models/miniatures/miniature';
import { buildWarship } from '#models/miniatures/warship';
import { Chance } from '#models/scenery/chance';
import { type Miniature, MINIATURE_PARTS as PARTS, type Paint } from '#shared/formats/miniature';
import { MINIATURES_PATH, type StockMiniatures } from '#shared/protocol/miniatures';
import type { Machine } from '../art';
import { weaponNamed } from '../hints';
import { liveryOf } from '../liveries';

export interface Model {
  geometry: BufferGeometry;
  family: Miniature['family'] | 'warship';
}

/** Only a squad or a swarm heeds this, as the room that it has to spread out in. */
const STAGE = { radius: 9, height: 5 };

let stock: Promise<StockMiniatures> | undefined;

/** If the server cannot be reached, this card makes do with a design from its name, and the next asks again. */
const stockMiniatures = () =>
  (stock ??= fetch(MINIATURES_PATH)
    .then((response) => (response.ok ? (response.json() as Promise<StockMiniatures>) : Promise.reject(response)))
    .catch(() => {
      stock = undefined;
      return [];
    }));

function designFor(body: Machine['body'], chance: Chance, paint: Paint): Miniature {
  if (body === 'mobile-armour')
    return { family: body, frame: chance.pick(['strider', 'teardrop', 'crab', 'orb', 'spire']), paint };
  if (body === 'aircraft') return { family: 'spacecraft', frame: chance.pick(['dart', 'gunboat', 'lancer']), paint };
  if (body === 'vehicle')
    return {
      family: body,
      chassis: chance.pick(['tracked', 'wheeled']),
      turret: chance.pick(['twin', 'missiles']),
      paint,
    };
  return {
    family: chance.pick(['angular', 'rounded']),
    build: chance.pick(PARTS.build),
    head: chance.pick(PARTS.head),
    chest: chance.pick(PARTS.chest),
    shoulders: chance.pick(PARTS.shoulders),
    arms: chance.pick(PARTS.arms),
    skirt: chance.pick(PARTS.skirt),
    legs: chance.pick(PARTS.legs),
    backpack: chance.pick(PARTS.backpack),
    paint,
  };
}

/** The design goes by the machine's name, and what it carries by the card. */
export async function modelOf(machine: Machine, tint: string, seed: string): Promise<Model> {
  const { body, name, profile, weapon = '' } = machine;
  const posing = profile ? (await stockMiniatures()).find(({ id }) => id === profile)?.miniature : undefined;
  const paint = machine.paint ?? posing?.paint ?? liveryOf(name, tint);
  // No profile is a warship, so it lends only its paint.
  if (body === 'warship') return { geometry: buildWarship(name, paint), family: body };

  const design = posing ? { ...posing, paint } : designFor(body, new Chance(`design ${name}`), paint);
  const chance = new Chance(`arms ${seed}`);
  const condition: Condition = {
    held:
      weaponNamed(weapon) ??
      chance.pick(['beam-rifle', 'saber', 'machine-gun', 'bazooka', 'axe', 'gatling', 'sword', 'lance']),
    mounted: chance.happens(0.25) ? [chance.pick(['cannon', 'rocket-pod'])] : [],
    shield: chance.pick([null, null, 'light']),
    landed: false,
    drones: 5,
  };
  const { size } = kitFor(design, STAGE);
  const parts = [buildMiniature(design, size, condition), buildTurret(design, size)];
  return { geometry: mergeGeometries(parts.filter((part) => part !== null)), family: design.family };
}
