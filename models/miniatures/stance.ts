import { Vector3 } from 'three';
import type { WeaponLook } from '#shared/formats/weapon';
import type { Sculpt, Triple } from './sculpt';

/** The suit faces +z, so its left is +x. */
export const LEFT = 1;
export const RIGHT = -1;
export type Side = typeof LEFT | typeof RIGHT;

/** Two bones, each with its origin at the end further from the body, +y towards the body and +x outwards. */
export interface Limb {
  upper: Sculpt;
  lower: Sculpt;
}

export interface Bones {
  upper: number;
  lower: number;
}

export const ARM: Bones = { upper: 0.78, lower: 1.08 };
export const LEG: Bones = { upper: 0.9, lower: 1.3 };

export interface Stance {
  /** Of the chest, in degrees. Below zero it leads with the left shoulder. */
  twist: number;
  /** Where the right fist is. */
  fist: Triple;
  /** Which way the weapon points. */
  aim: Triple;
  /** How far along the weapon a free left hand steadies it. */
  foregrip?: number;
}

const SHOULDERED: Stance = { twist: -24, fist: [-0.7, 3.25, 0.85], aim: [0.08, 0.04, 1], foregrip: 0.62 };
const FROM_THE_HIP: Stance = { twist: -24, fist: [-0.95, 2.95, 0.55], aim: [0.16, 0.08, 1] };
const OVER_THE_SHOULDER: Stance = { twist: -10, fist: [-1.05, 4.02, 0.98], aim: [0.02, 0.04, 1] };
const AT_ARMS_LENGTH: Stance = { twist: 14, fist: [-1.0, 3.66, 1.75], aim: [0.04, 0, 1] };
const BLADE_RAISED: Stance = { twist: -12, fist: [-1.5, 3.3, 1], aim: [-0.34, 0.86, 0.22] };
const SQUARED_UP: Stance = { twist: -8, fist: [-1.42, 2.85, 0.75], aim: [0, 0, 1] };

export const STANCES: Record<WeaponLook, Stance> = {
  'built-in': SQUARED_UP,
  claw: { ...SQUARED_UP, twist: 8, fist: [-1.3, 3.5, 1.35] },
  'machine-gun': SHOULDERED,
  shotgun: SHOULDERED,
  rifle: SHOULDERED,
  'long-rifle': SHOULDERED,
  'beam-rifle': SHOULDERED,
  'beam-pistol': AT_ARMS_LENGTH,
  grenade: { ...AT_ARMS_LENGTH, fist: [-1.2, 3.4, 1.2], aim: [0, 0.25, 1] },
  bomb: SQUARED_UP,
  gatling: FROM_THE_HIP,
  cannon: FROM_THE_HIP,
  'rocket-pod': { ...FROM_THE_HIP, fist: [-1.15, 3, 0.8] },
  lance: { ...FROM_THE_HIP, fist: [-1.35, 2.85, 0.35], aim: [0.15, 0.22, 1] },
  bazooka: OVER_THE_SHOULDER,
  axe: BLADE_RAISED,
  sword: BLADE_RAISED,
  saber: BLADE_RAISED,
};

/** Finds the knee or elbow that joins `root` to `tip`, bent towards `bend`. Out of reach, the limb straightens. */
function jointBetween(root: Vector3, tip: Vector3, bend: Vector3, { upper, lower }: Bones): Vector3 {
  const line = tip.clone().sub(root);
  const span = line.length();
  const along = (upper ** 2 - lower ** 2 + span ** 2) / (2 * span);
  const out = Math.sqrt(Math.max(0, upper ** 2 - along ** 2));
  return root
    .clone()
    .add(bend.clone().projectOnPlane(line).setLength(out))
    .addScaledVector(line, along / span);
}

function limb(model: Sculpt, side: Side, [root, joint, tip]: [Vector3, Vector3, Vector3], front: Vector3): Limb {
  // Both bones share one hinge, so their armour lines up across the joint.
  const across = front.clone().projectOnPlane(tip.clone().sub(root));
  return {
    upper: model.between(joint, root, across).scale(side, 1, 1),
    lower: model.between(tip, joint, across).scale(side, 1, 1),
  };
}

export function reach(model: Sculpt, side: Side, shoulder: Vector3, fist: Vector3): Limb {
  const bend = new Vector3(side * 0.6, -0.7, -0.6);
  return limb(model, side, [shoulder, jointBetween(shoulder, fist, bend, ARM), fist], bend.clone().negate());
}

export function stride(model: Sculpt, side: Side, hip: Vector3, ankle: Vector3): Limb {
  const bend = new Vector3(side * 0.35, 0, 1);
  return limb(model, side, [hip, jointBetween(hip, ankle, bend, LEG), ankle], bend);
}
