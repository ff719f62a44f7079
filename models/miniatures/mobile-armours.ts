import { range } from '#shared/engine/collections';
import type { DesignOf } from '#shared/formats/miniature';
import { wing } from './craft/fittings';
import type { Ring } from './loft';
import { bellows, hinge, hose, lens, spike, thruster, vent } from './parts/fittings';
import type { Sculpt, Turn } from './sculpt';
import { claw } from './weapons/blades';
import { barrel } from './weapons/guns';

const around = (on: Sculpt, count: number, offset = 0) =>
  range(count).map((step) => on.yaw(offset + (step * 360) / count));

/** A turned hull, with raised seams down it that show its size. */
function panelled(on: Sculpt, seams: number, ...outline: Turn[]): void {
  on.turned('main', 20, ...outline);
  for (const seam of around(on, seams, 180 / seams)) {
    seam.wedge('second', ...outline.map(([y, radius]): Ring => [y, 0.11, 0.16, radius - 0.03]));
  }
}

/** A great beam cannon, set into armour and looking along +y. */
function maw(on: Sculpt, radius: number): void {
  const bore = on.scale(radius);
  bore.turned('second', 14, [-1, 1.3], [0.1, 1.22], [0.3, 1.05]);
  bore.turned('trim', 14, [0.3, 1.06], [0.42, 1], [0.42, 0.82]);
  bore.rod('recess', 0.4, 0.44, 0.82, 14);
  bore.turned('heat', 12, [0.44, 0.5], [0.52, 0]);
}

/** One eye in a dark slot, looking along +z. */
function eye(on: Sculpt, width: number): void {
  on.shell('recess', [-0.2, width, 0.7], [0.2, width, 0.7]);
  lens(on.at(0, 0, 0.38).pitch(85), 0.19);
}

/** A downward jet whose flame reaches the base: all that holds up a machine that hovers. */
function liftJet(on: Sculpt, height: number, radius: number): void {
  thruster(on.at(0, height, 0).pitch(180), radius);
  on.turned('flame', 8, [0.12, radius * 0.15], [height * 0.35, radius * 0.62], [height - radius * 1.3, radius * 0.7]);
}

/** Two bones and a claw, hanging along +y from the shoulder. */
function clawArm(on: Sculpt, bone: number, bend: number): void {
  hinge(on, 0.42, 0.8);
  bellows(on, 'frame', bone, 0.33);
  const forearm = on.at(0, bone, 0).pitch(bend);
  hinge(forearm, 0.36, 0.75);
  forearm.shell('main', [0.1, 0.6, 0.6], [bone * 0.6, 0.95, 0.95], [bone, 0.8, 0.8]);
  forearm.rod('trim', bone - 0.15, bone, 0.46, 12);
  claw(
    forearm
      .at(0, bone + 0.3, 0)
      .pitch(180)
      .scale(1.6),
  );
}

function strider(on: Sculpt): void {
  on.turned('second', 20, [3.5, 0.9], [3.9, 1.8], [4.7, 2.45]);
  on.turned('frame', 20, [4.7, 2.4], [5.3, 2.4]);
  panelled(on, 10, [5.3, 2.6], [5.5, 2.6], [6.2, 2.1], [6.75, 1.2]);
  on.turned('main', 14, [6.6, 1.05], [7.3, 0.95], [7.75, 0.6], [7.9, 0]);
  eye(on.at(0, 7.1, 0.66), 1.2);
  maw(on.at(0, 5.15, 2.45).pitch(90), 0.68);
  for (const port of around(on, 14).slice(1)) {
    port.at(0, 5, 2.3).pitch(90).turned('trim', 6, [0, 0.24], [0.26, 0.17]);
    spike(port.at(0, 5, 2.56).pitch(90), 'recess', 0.02, 0.13);
  }
  for (const panel of around(on, 5, 36)) vent(panel.at(0, 5.9, 2.32).pitch(-38), 'second', 0.8, 0.5);
  for (const side of on.pair) {
    spike(side.at(0.65, 7.4, -0.2).lean(28), 'trim', 0.85, 0.16);
    hinge(side.at(1.1, 3.75, -0.1), 0.62, 1.1);
    const leg = side.at(1.12, 0, 0);
    leg.shell('main', [2.2, 0.85, 0.95, -0.6], [3, 1.25, 1.5, -0.3], [3.8, 1.1, 1.2]);
    hinge(leg.at(0, 2.2, -0.6), 0.45, 1.05);
    leg.shell('main', [0.7, 1.3, 1.4, 0.05], [1.2, 1.25, 1.35, -0.1], [2.1, 0.8, 0.85, -0.5]);
    leg.shell('second', [0.16, 1.45, 1.7, 0.1], [0.7, 1.35, 1.45, 0.05]);
    for (const toe of [-28, 22, 180]) {
      leg
        .yaw(toe)
        .at(0, 0.42, 0.6)
        .forwards.plate('steel', [0, 0.42, 0.5], [0.55, 0.34, 0.4], [1.05, 0.05, 0.05, -0.2]);
    }
    hose(side, 'trim', 0.14, [0.5, 3.8, 1], [0.8, 3, 1.05], [1.1, 2.6, 0.2]);
  }
}

function teardrop(on: Sculpt): void {
  const body = on.at(0, 4.4, 0).pitch(8).forwards;
  // prettier-ignore
  panelled(body, 8, [-2.2, 1.1], [-1.6, 1.85], [-0.6, 2.1], [0.5, 1.85], [1.6, 1.1], [2.6, 0.4]);
  body.turned('second', 12, [2.55, 0.46], [3.15, 0]);
  body.turned('second', 20, [-1.25, 2.03], [-0.75, 2.14]);
  body.turned('trim', 20, [0.45, 1.89], [0.62, 1.8]);
  for (const nozzle of around(body, 5)) thruster(nozzle.at(0, -2, 0.72).pitch(180), 0.42);
  eye(on.at(0, 5.62, 1.02).pitch(-20), 1.3);
  on.at(0, 0, -0.6).shell('main', [5.9, 1.9, 2.6], [7, 1.7, 2.1, -0.2], [7.6, 0.9, 1.3, -0.5]);
  wing(on.at(0, 7, -1), { span: 1.05, root: 1.7, tip: 0.6, sweep: 0.8, rise: 90, thickness: 0.3 });
  on.at(0, 0, -0.3).shell('second', [1.4, 1.6, 1.6], [2.2, 2.4, 2.4], [3, 2.2, 2.8]);
  for (const jet of around(on.at(0, 0, -0.3), 3, 60)) liftJet(jet.at(0, 0, 0.85), 1.8, 0.5);
  for (const side of on.pair) {
    const gun = side.at(1.85, 5.2, 0).pitch(4).forwards;
    gun.shell('second', [-1.4, 0.3, 0.3], [-0.6, 0.9, 0.9], [0.5, 0.8, 0.8], [0.9, 0.5, 0.5]);
    barrel(gun, 0.8, 2.2, 0.15);
    wing(side.at(1.6, 3.7, -0.7), { span: 1.45, root: 2, tip: 0.7, sweep: 0.6, rise: -38, thickness: 0.36 });
    vent(side.at(1.28, 4, 1.05).yaw(52).pitch(10), 'second', 0.8, 0.5);
  }
}

function crab(on: Sculpt): void {
  const body = on.at(0, 4.9, 0).pitch(26).forwards;
  body.plate('main', [-2, 3.2, 2], [-1.2, 4.3, 2.9], [0.3, 3.9, 2.5], [1.7, 1.7, 1.4]);
  body.plate('second', [-1.9, 1.3, 0.6, 1.1], [-1.1, 1.5, 0.7, 1.35], [0.4, 1.2, 0.6, 1.15], [1.1, 0.8, 0.3, 0.9]);
  eye(body.at(0, 0.85, 1.12).pitch(-70).lean(180), 1.1);
  maw(body.at(0, 1.8, 0), 0.45);
  for (const jaw of [1, -1]) body.plate('trim', [1.6, 1.3, 0.3, jaw * 0.58], [2.9, 0.12, 0.1, jaw * 0.3]);
  for (const side of body.pair) {
    thruster(side.at(0.85, -1.9, 0).pitch(180), 0.72);
    vent(side.at(1.35, -0.45, 1.33).pitch(-8), 'second', 0.7, 0.9);
    for (const port of range(3)) spike(side.at(1.1 + port * 0.28, 1.3 - port * 0.36, 0.3), 'warhead', 0.5, 0.17);
  }
  on.at(0, 0, -0.8).plate('second', [2, 1.7, 1.2], [4.2, 2.6, 1.8]);
  for (const side of on.pair) {
    wing(side.at(0.55, 6.5, -0.9), { span: 1.55, root: 1.7, tip: 0.6, sweep: 0.8, rise: 80, thickness: 0.4 });
    wing(side.at(2, 5.4, -0.9), { span: 0.95, root: 1.6, tip: 0.6, sweep: 0.5, thickness: 0.3 });
    clawArm(side.at(1.7, 4, -0.2).lean(-8).pitch(172), 1.35, -68);
    liftJet(side.at(0.55, 0, -0.8), 2.1, 0.55);
  }
}

function orb(on: Sculpt): void {
  panelled(on, 10, [2.7, 0.9], [3.2, 1.75], [4, 2.25], [4.8, 2.35], [5.6, 2.1], [6.3, 1.5], [6.7, 0.7]);
  on.turned('second', 20, [4.1, 2.33], [4.45, 2.39]);
  maw(on.at(0, 4.75, 2.15).pitch(90), 0.95);
  on.shell('second', [6.5, 1.7, 1.7], [6.95, 1.5, 1.5]);
  on.shell('recess', [6.95, 1.3, 1.3], [7.3, 1.3, 1.3]);
  on.shell('main', [7.3, 1.5, 1.5], [7.7, 1.15, 1.15], [7.95, 0, 0]);
  lens(on.at(0, 7.12, 0.7).pitch(85), 0.19);
  for (const panel of around(on, 5).slice(1)) vent(panel.at(0, 5.9, 1.85).pitch(-42), 'trim', 0.8, 0.5);
  for (const side of on.pair) {
    const float = side.at(2.25, 4.3, -0.5);
    float.turned('second', 14, [-1, 0.3], [-0.6, 0.72], [0, 0.85], [0.6, 0.72], [1, 0.25]);
    float.rod('trim', -0.1, 0.1, 0.87, 14);
    hose(side, 'frame', 0.15, [0.6, 6.8, 0], [1.6, 6.5, -0.3], [2.2, 5.3, -0.5]);
    thruster(side.at(0.7, 4.6, -2.05).pitch(-90), 0.5);
  }
  for (const leg of around(on, 3, 60)) {
    const strut = leg.at(0, 0, 1.1);
    strut.plate('second', [1.5, 0.7, 0.7, 0.2], [3.3, 1, 1.1, -0.1]);
    strut.at(0, 0, 0.25).rod('steel', 0.4, 1.6, 0.2);
    strut.at(0, 0, 0.25).turned('frame', 10, [0.15, 0.65], [0.35, 0.6], [0.6, 0.22]);
  }
  liftJet(on, 2.8, 0.75);
}

function spire(on: Sculpt): void {
  on.shell('second', [1.3, 1.2, 1.1], [2.4, 2.3, 1.9], [3.5, 1.7, 1.5], [4.2, 1.2, 1.1]);
  on.at(0, 0, 0.75).plate('main', [1, 0.2, 0.2, 0.7], [2.6, 1.3, 0.6, 0.15], [4, 0.9, 0.5, -0.2]);
  on.shell('main', [4, 1.3, 1.2], [5, 2.3, 2.3, 0.15], [6, 2.5, 2], [6.6, 1.3, 1.2]);
  maw(on.at(0, 5.1, 1.25).pitch(92), 0.42);
  on.shell('main', [6.5, 1.3, 1.5, 0.2], [7.1, 1.5, 1.6, 0.1], [7.75, 1, 1.1, -0.3]);
  eye(on.at(0, 6.85, 0.72), 0.85);
  wing(on.at(0, 7.2, 0.1), { span: 0.95, root: 1.1, tip: 0.3, sweep: 0.9, rise: 90, thickness: 0.24 });
  liftJet(on, 1.5, 0.5);
  for (const side of on.pair) {
    const binder = side.at(1.85, 5.6, -0.1).lean(14).pitch(-12);
    binder.shell('main', [-1.7, 0, 0], [-0.6, 1.2, 2.2], [0.5, 1.5, 2.7], [1.4, 0.9, 1.7], [2.5, 0, 0, -0.3]);
    binder.shell('second', [-0.1, 1.42, 2.55], [0.35, 1.52, 2.72]);
    binder.shell('trim', [1.3, 0.98, 1.82], [1.5, 0.86, 1.6]);
    vent(binder.at(0.68, 0.75, 0).yaw(90).pitch(-16), 'second', 0.9, 0.45);
    for (const y of [-0.45, 0.75]) maw(binder.at(0, y, 1.12).pitch(90), 0.18);
    thruster(binder.at(0, 0, -1.2).pitch(-100), 0.45);
    clawArm(side.at(1.55, 4.4, 0).lean(-12).pitch(170), 1.1, -70);
    const tank = side.at(0.85, 3.6, -0.7).lean(-8).pitch(-162);
    tank.turned('marking', 10, [0, 0.25], [0.4, 0.45], [2.9, 0.45], [3.3, 0.1]);
    tank.rod('trim', 2.3, 2.55, 0.47, 10);
  }
}

export const MOBILE_ARMOURS: Record<DesignOf<'mobile-armour'>['frame'], (on: Sculpt) => void> = {
  strider,
  teardrop,
  crab,
  orb,
  spire,
};
