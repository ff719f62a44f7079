import { Matrix4, Vector3 } from 'three';
import type { SuitDesign } from '#shared/formats/miniature';
import type { ShieldSize } from '#shared/formats/profile';
import type { WeaponLook } from '#shared/formats/weapon';
import { BASE_THICKNESS } from './base';
import { transform } from './loft';
import { arm, fist } from './parts/arms';
import { backpack } from './parts/backpack';
import { head } from './parts/head';
import { ANKLE_HEIGHT, foot, leg } from './parts/legs';
import { shoulder } from './parts/shoulders';
import { chest, hips } from './parts/torso';
import type { Sculpt } from './sculpt';
import { LEFT, reach, RIGHT, STANCES, stride, type Limb, type Side, type Stance } from './stance';
import { claw } from './weapons/blades';
import { hold, mount } from './weapons/mounts';
import { shield } from './weapons/shields';

export interface Loadout {
  held: WeaponLook | null;
  mounted: WeaponLook[];
  shield: ShieldSize | null;
}

/** How thick the limbs are. */
const BULK: Record<SuitDesign['build'], number> = { light: 0.92, standard: 1.04, heavy: 1.18 };
/** A super-deformed head is three times as wide, but for those that are wide already. */
const BROAD_HEADS: Partial<Record<SuitDesign['head'], number>> = { domed: 1.9, hooded: 2.5 };
const EYE_HEIGHT = 4.6;
const SIDES: Side[] = [LEFT, RIGHT];
/** Up and back, which keeps a level gun upright and turns a raised blade's edge to the enemy. */
const WEAPON_TOP = new Vector3(0, 1, -0.5);

const thickened = ({ upper, lower }: Limb, bulk: number): Limb => ({
  upper: upper.scale(bulk, 1, bulk),
  lower: lower.scale(bulk, 1, bulk),
});

/** A wide stride, left foot forward. */
function standOn(model: Sculpt, pelvis: Sculpt, design: SuitDesign, side: Side): void {
  const bulk = BULK[design.build];
  const sole = model.at(side * 0.86, BASE_THICKNESS, side * 0.34 - 0.06);
  const limb = stride(model, side, pelvis.locate(side * 0.38, 2.6, 0), sole.locate(0, ANKLE_HEIGHT, 0));
  leg(thickened(limb, bulk), design);
  foot(sole.yaw(side === LEFT ? 10 : -32).scale(design.legs === 'flared' ? bulk * 1.2 : bulk, 1, bulk));
}

/** The left hand carries the shield if there is one, steadies the gun if it can, and otherwise keeps guard. */
function leftFist(weapon: Sculpt, { foregrip }: Stance, loadout: Loadout): Vector3 {
  if (loadout.shield) return new Vector3(1.3, 3.05, 1.05);
  return foregrip === undefined ? new Vector3(1.36, 2.95, 1) : weapon.locate(-0.08, foregrip, 0.02);
}

/** All but the head. Limbs are posed by where points lie on the whole model, so `model` must not have been moved. */
function body(model: Sculpt, design: SuitDesign, loadout: Loadout): void {
  const held = loadout.held ?? 'built-in';
  const stance = STANCES[held];
  const bulk = BULK[design.build];
  const girth = Math.sqrt(bulk);
  const pelvis = model.yaw(stance.twist / 3).scale(girth, 1, girth);
  const torso = model.yaw(stance.twist).scale(girth, 1, girth);

  for (const side of SIDES) standOn(model, pelvis, design, side);
  hips(pelvis, design);
  chest(torso, design);
  backpack(torso.at(0, 3.8, -0.55).yaw(180), design);

  const grip = new Vector3(...stance.fist);
  const weapon = model.between(grip, new Vector3(...stance.aim).add(grip), WEAPON_TOP).scale(1.2, 1, 1.2);
  const clawed = held === 'claw' || loadout.mounted.includes('claw');
  const forearms = SIDES.map((side) => {
    const joint = torso.scale(side, 1, 1).at(1.02, 3.92, 0);
    const target = side === RIGHT ? grip : leftFist(weapon, stance, loadout);
    const limb = thickened(reach(model, side, joint.locate(0, 0, 0), target), bulk);
    shoulder(joint, design, side);
    arm(limb, design);
    // A claw would stick out through the shield.
    const hand = clawed && !(side === LEFT && loadout.shield) ? claw : fist;
    hand(limb.lower);
    return limb.lower;
  });

  hold(weapon, held);
  if (loadout.shield) shield(model.at(1.34, 3.05, 1).yaw(30).pitch(-8).lean(-5), loadout.shield);
  mount(
    {
      shoulder: SIDES.map((side) =>
        torso
          .at(side * 0.74, 4.6, -0.5)
          .yaw(-stance.twist / 2)
          .pitch(68)
          .yaw(180)
          .scale(0.9),
      ),
      forearm: forearms.map((forearm) => forearm.at(0, 0.55, 0.38).lean(180).scale(0.7)),
      hip: pelvis.pair.map((side) => side.at(0.85, 2.8, -0.5).yaw(110).lean(165).scale(0.75)),
    },
    loadout.mounted,
  );
}

export function suit(model: Sculpt, design: SuitDesign, loadout: Loadout): void {
  body(model, design, loadout);
  head(model.at(0, EYE_HEIGHT, 0.06), design);
}

/** The same suit, squashed under a head as big as its chest. */
export function superDeformed(model: Sculpt, design: SuitDesign, loadout: Loadout): void {
  body(model, design, loadout);
  transform(
    model.pieces.flatMap(({ faces }) => faces),
    new Matrix4().makeScale(1.05, 0.7, 1.05).setPosition(0, BASE_THICKNESS * 0.3, 0),
  );
  head(model.at(0, 3.95, 0.1).scale(BROAD_HEADS[design.head] ?? 3, 2.7, design.head === 'domed' ? 1.9 : 2.7), design);
}
