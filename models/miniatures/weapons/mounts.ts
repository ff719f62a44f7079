import type { WeaponLook } from '#shared/formats/weapon';
import type { Sculpt } from '../sculpt';
import { BLADES } from './blades';
import { GUNS } from './guns';

/** The looks with a model of their own. Claws take the place of the hands, and built-in weapons do not show. */
type Modelled = Exclude<WeaponLook, 'built-in' | 'claw'>;

/** The places on a suit that take a mounted weapon, in the order that they fill. */
export interface Hardpoints {
  shoulder: Sculpt[];
  forearm: Sculpt[];
  hip: Sculpt[];
}

const MODELS: Record<Modelled, (on: Sculpt) => void> = { ...GUNS, ...BLADES };

const MOUNTED_ON: Record<Modelled, keyof Hardpoints> = {
  cannon: 'shoulder',
  bazooka: 'shoulder',
  gatling: 'shoulder',
  'long-rifle': 'shoulder',
  'rocket-pod': 'shoulder',
  'machine-gun': 'forearm',
  shotgun: 'forearm',
  rifle: 'forearm',
  'beam-rifle': 'forearm',
  'beam-pistol': 'forearm',
  lance: 'forearm',
  sword: 'forearm',
  saber: 'forearm',
  grenade: 'hip',
  bomb: 'hip',
  axe: 'hip',
};

export const isModelled = (look: WeaponLook): look is Modelled => look in MODELS;

/** A weapon by itself, pointing along +y with its top towards +z. */
export const fit = (on: Sculpt, look: Modelled): void => MODELS[look](on);

/** Puts a weapon in the fist at the origin, pointing along +y with its top towards +z. */
export function hold(fist: Sculpt, look: WeaponLook): void {
  if (!isModelled(look)) return;
  if (look in BLADES) return MODELS[look](fist);
  const bore = look === 'bazooka' ? 0.42 : 0.26;
  fist.at(0, 0, bore / 2 - 0.12).box('gunmetal', 0.12, 0.16, bore + 0.24);
  MODELS[look](fist.at(0, 0, bore));
}

/** Weapons beyond the hardpoints that suit them are left off: the miniature must stay readable. */
export function mount(hardpoints: Hardpoints, looks: WeaponLook[]): void {
  const taken = { shoulder: 0, forearm: 0, hip: 0 };
  for (const look of looks.filter(isModelled)) {
    const place = MOUNTED_ON[look];
    const hardpoint = hardpoints[place][taken[place]++];
    if (!hardpoint) continue;
    hardpoint.at(0, -0.05, -0.24).box('frame', 0.2, 0.36, 0.44);
    MODELS[look](hardpoint);
  }
}
