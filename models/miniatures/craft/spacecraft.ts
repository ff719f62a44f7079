import type { DesignOf } from '#shared/formats/miniature';
import { hinge, thruster, vent } from '../parts/fittings';
import type { Sculpt } from '../sculpt';
import { claw } from '../weapons/blades';
import { barrel } from '../weapons/guns';
import { canopy, engine, wing, type Airframe } from './fittings';

function dart(on: Sculpt): void {
  const body = on.at(0, 0.95, 0).forwards;
  body.plate('main', [-1.4, 0.7, 0.7], [-0.5, 0.85, 0.9], [0.6, 0.6, 0.66], [1.5, 0.34, 0.32, -0.08]);
  body.plate('second', [1.52, 0.33, 0.3, -0.08], [2.15, 0.1, 0.06, -0.14]);
  body.plate('main', [-1.3, 0.4, 0.3, 0.4], [-0.7, 0.56, 0.5, 0.5], [0.2, 0.3, 0.2, 0.3]);
  canopy(on.at(0, 1.24, 0.75).pitch(8), 1.15);
  thruster(on.at(0, 0.95, -1.3).pitch(-90), 0.32);
  wing(on.at(0, 1.3, -0.8), { span: 0.72, root: 1.2, tip: 0.35, sweep: 0.6, rise: 90 });
  for (const side of on.pair) {
    wing(side.at(0.3, 0.85, -0.4), { span: 1.55, root: 1.7, tip: 0.5, sweep: 0.65, rise: -10, thickness: 0.22 });
    engine(side.at(0.58, 1.36, 0.2), 1.6, 0.26);
    engine(side.at(0.6, 0.48, 0.5), 1.8, 0.28);
  }
}

function gunboat(on: Sculpt): void {
  const body = on.at(0, 0.95, 0).forwards;
  body.shell(
    'main',
    [-1.5, 0.9, 0.8],
    [-0.8, 1.4, 1.25],
    [0.5, 1.35, 1.15],
    [1.4, 0.9, 0.6, -0.15],
    [1.85, 0, 0, -0.25],
  );
  body.shell('trim', [-0.4, 1.42, 1.25], [-0.25, 1.42, 1.24]);
  thruster(on.at(0, 0.95, -1.35).pitch(-90), 0.4);
  wing(on.at(0, 1.45, -0.75), { span: 0.58, root: 1.1, tip: 0.5, sweep: 0.4, rise: 90, thickness: 0.2 });
  for (const side of on.pair) {
    canopy(side.at(0.27, 1.33, 0.85).pitch(18), 1);
    wing(side.at(0.6, 0.85, -0.3), { span: 1.3, root: 1.3, tip: 0.7, sweep: 0.3, thickness: 0.24 });
    engine(side.at(0.9, 1.15, 0.1), 1.4, 0.3);
    const torpedo = side.at(0.95, 0.48, 0).forwards;
    torpedo.turned('steel', 10, [-1.2, 0.12], [-0.9, 0.27], [1, 0.27]);
    torpedo.turned('warhead', 10, [1, 0.28], [1.3, 0.2], [1.55, 0]);
  }
}

function lancer(on: Sculpt): void {
  const body = on.at(0, 1, 0).forwards;
  body.plate('main', [-1.2, 0.8, 0.7], [-0.2, 0.8, 0.85], [0.6, 0.45, 0.5], [1.5, 0.4, 0.44], [2.1, 0.14, 0.1, -0.1]);
  canopy(on.at(0, 1.2, 1.15), 1.05);
  engine(on.at(0, 1.5, 0.2), 1.5, 0.3);
  wing(on.at(0, 1.6, -0.6), { span: 0.5, root: 0.9, tip: 0.3, sweep: 0.55, rise: 90 });
  on.at(0, 0.85, -0.4).box('frame', 1.9, 0.34, 0.8);
  for (const side of on.pair) {
    const boom = side.at(1, 0.72, 0).forwards;
    boom.plate('second', [-1.35, 0.55, 0.7], [-0.8, 0.7, 1], [0.6, 0.66, 0.85], [1.3, 0.5, 0.4, -0.15]);
    boom.plate('trim', [1.32, 0.48, 0.38, -0.15], [1.6, 0.3, 0.14, -0.2]);
    vent(side.at(1, 1.16, -0.1).pitch(-86), 'main', 0.42, 0.7);
    thruster(side.at(1, 0.72, -1.3).pitch(-90), 0.3);
    wing(side.at(1.3, 0.8, -0.5), { span: 0.7, root: 1, tip: 0.35, sweep: 0.4, rise: 12 });
  }
}

function pod(on: Sculpt): void {
  const ball = on.at(0, 1.02, 0);
  // prettier-ignore
  ball.turned('main', 18, [-0.8, 0.25], [-0.65, 0.58], [-0.35, 0.84], [0, 0.92], [0.35, 0.84], [0.62, 0.6], [0.78, 0.25]);
  ball.rod('second', -0.08, 0.06, 0.94, 18);
  const port = ball.pitch(76);
  port.turned('trim', 14, [0.7, 0.52], [0.93, 0.46], [0.93, 0.36]);
  port.turned('glow', 14, [0.92, 0.36], [1, 0.2], [1.02, 0]);
  const gun = ball.at(0, 0.88, -0.1).forwards;
  gun.plate('second', [-0.5, 0.4, 0.3], [0.35, 0.46, 0.34]);
  barrel(gun, 0.35, 1.75, 0.09);
  for (const side of ball.pair) {
    side.lean(90).turned('second', 10, [0.8, 0.36], [1.05, 0.32], [1.12, 0.2]);
    engine(side.at(1.28, -0.25, 0.35), 1.1, 0.3);
    thruster(side.at(0.35, -0.2, -0.72).pitch(-100), 0.24);
    const arm = side.at(0.5, -0.55, 0.45).yaw(22).pitch(96);
    hinge(arm, 0.17, 0.3);
    arm.rod('steel', 0, 0.6, 0.08);
    const forearm = arm.at(0, 0.6, 0).pitch(-28);
    hinge(forearm, 0.13, 0.24);
    claw(forearm.at(0, 0.3, 0).pitch(180).scale(0.75));
  }
}

// prettier-ignore
export const SPACECRAFT: Record<DesignOf<'spacecraft'>['frame'], Airframe> = {
  dart: { sculpt: dart, pylons: [[1.08, 0.5, 0], [1.45, 0.46, -0.4]] },
  gunboat: { sculpt: gunboat, pylons: [[1.5, 0.56, 0.1]] },
  lancer: { sculpt: lancer, pylons: [[0.42, 0.6, 0.7], [1.58, 0.6, -0.2]] },
  pod: { sculpt: pod, pylons: [] },
};
