import { Vector3 } from 'three';
import { range } from '#shared/engine/collections';
import type { DesignOf } from '#shared/formats/miniature';
import type { Coat } from './paint';
import type { Sculpt, Triple } from './sculpt';
import { fit } from './weapons/mounts';

// Soldiers are sculpted at ten times their size on the table, and stocky so that they read from afar.

type Squad = DesignOf<'infantry'>;
type Role = 'rifle' | 'kneeling' | 'rocket' | 'officer' | 'radio' | 'flag';

/** Where each stands, in shares of the base's radius, and how far he turns from straight ahead. */
type Post = readonly [role: Role, x: number, z: number, turn: number];

// prettier-ignore
const SQUADS: Record<Squad['squad'], Post[]> = {
  rifle: [
    ['kneeling', -0.42, 0.42, -15], ['kneeling', 0, 0.42, 0], ['kneeling', 0.42, 0.42, 15], ['rifle', -0.6, 0, -30],
    ['rifle', -0.2, 0.02, -5], ['rifle', 0.21, -0.02, 8], ['rifle', 0.6, 0, 30], ['rifle', -0.36, -0.42, -12],
    ['officer', 0.32, -0.44, 10],
  ],
  command: [
    ['officer', 0, 0.3, 0], ['kneeling', -0.48, 0.38, -25], ['kneeling', 0.48, 0.38, 25], ['radio', -0.27, -0.1, 30],
    ['flag', 0.24, -0.24, 0], ['rifle', -0.58, -0.28, -50], ['rifle', 0.6, -0.1, 45],
  ],
  heavy: [
    ['rocket', -0.52, 0.22, -12], ['rocket', 0.52, 0.22, 12], ['kneeling', -0.16, -0.24, 0], ['officer', 0.26, -0.2, 0],
    ['radio', -0.44, -0.4, -20], ['rifle', 0.56, -0.34, 40],
  ],
};

const ACROSS = new Vector3(1, 0.1, 0.2);

function limb(on: Sculpt, coat: Coat, radius: number, ...joints: Triple[]): void {
  const points = joints.map((joint) => new Vector3(...joint));
  points.slice(1).forEach((end, index) => {
    const start = points[index]!;
    on.between(start, end, ACROSS).rod(coat, -0.1, start.distanceTo(end) + 0.1, radius, 5);
  });
}

/** Returns the hips. */
function legs(on: Sculpt, kneeling: boolean): Sculpt {
  const hip = kneeling ? 1.1 : 1.9;
  limb(on, 'main', 0.36, [0.35, hip, 0], [0.5, 1.15, kneeling ? 0.95 : 0.45], [0.55, 0.3, kneeling ? 0.85 : 0.4]);
  limb(on, 'main', 0.36, [-0.35, hip, 0], [-0.5, kneeling ? 0.35 : 1.05, -0.1], [-0.6, 0.35, kneeling ? -0.9 : -0.55]);
  on.at(0.55, 0.22, kneeling ? 1 : 0.55).box('recess', 0.6, 0.44, 0.95);
  on.at(-0.6, 0.22, kneeling ? -1 : -0.45).box('recess', 0.6, 0.44, 0.95);
  return on.at(0, hip, 0);
}

function rifle(hips: Sculpt): void {
  limb(hips, 'main', 0.27, [-0.8, 1.4, 0], [-0.9, 0.8, 0.4], [-0.3, 1.1, 0.9]);
  limb(hips, 'main', 0.27, [0.8, 1.4, 0], [0.5, 0.9, 0.8], [-0.2, 1.15, 1.4]);
  hips.at(-0.3, 1.3, 0).forwards.wedge('recess', [0.3, 0.26, 0.5], [1.6, 0.26, 0.36], [2.5, 0.14, 0.14]);
}

const GEAR: Record<Role, (hips: Sculpt) => void> = {
  rifle,
  kneeling: rifle,
  rocket(hips) {
    for (const side of hips.pair) limb(side, 'main', 0.27, [0.8, 1.4, 0], [0.7, 1.1, 0.7]);
    const tube = hips.at(-0.85, 1.9, 0).pitch(-12).forwards;
    tube.turned('drab', 6, [-1.8, 0.48], [-1.3, 0.32], [1.7, 0.32]);
    tube.turned('warhead', 6, [1.7, 0.3], [2.1, 0.52], [2.9, 0]);
  },
  officer(hips) {
    limb(hips, 'main', 0.27, [-0.8, 1.4, 0], [-1.1, 2, 1.6]);
    limb(hips, 'main', 0.27, [0.8, 1.4, 0], [1.25, 0.8, -0.1], [0.75, 0.3, 0.2]);
    hips.at(0, 1.55, 0).box('trim', 2, 0.22, 0.7);
  },
  radio(hips) {
    rifle(hips);
    hips.at(0, 1.2, -0.95).box('gunmetal', 1.2, 1.4, 0.7);
    hips.at(0.4, 1.8, -1).turned('steel', 4, [0, 0.1], [2.4, 0.05]);
  },
  flag(hips) {
    for (const side of hips.pair) limb(side, 'main', 0.27, [0.8, 1.4, 0], [0.2, 1, 0.9]);
    const pole = hips.at(0, 0, 1);
    pole.rod('steel', -1.8, 4.6, 0.1, 4);
    const cloth = pole.at(0, 3.7, 0).yaw(25).lean(90);
    cloth.wedge('trim', [0, 1.7, 0.1], [1, 1.6, 0.1, 0.3], [2, 1.5, 0.1, -0.1], [2.8, 1.3, 0.1, 0.2]);
  },
};

function helmet(on: Sculpt, coat: Coat, style: Squad['helmet']): void {
  on.turned(coat, 7, [0, style === 'flared' ? 0.85 : 0.64], [0.2, 0.62], [0.5, 0.48], [0.68, 0]);
}

function soldier(on: Sculpt, role: Role, design: Squad): void {
  const hips = legs(on, role === 'kneeling' || role === 'rocket');
  hips.wedge('main', [-0.2, 1.2, 0.8], [1.3, 1.55, 0.95], [1.65, 1.2, 0.7]);
  hips.at(0, 0.75, -0.1).box('drab', 1.1, 1, 1.35);
  hips.turned('skin', 6, [1.6, 0.34], [2.2, 0.48]);
  helmet(hips.at(0, 2.15, 0), role === 'officer' ? 'trim' : 'second', design.helmet);
  GEAR[role](hips);
}

function sandbags(on: Sculpt, count: number): void {
  for (const row of range(2)) {
    for (const bag of range(count - row)) {
      const spot = on.at((bag - (count - row - 1) / 2) * 1.5, 0.3 + row * 0.55, 0).lean(90);
      spot.turned('sacking', 5, [-0.8, 0.25], [-0.5, 0.48], [0.5, 0.48], [0.8, 0.25]);
    }
  }
}

function fieldGun(on: Sculpt): void {
  for (const angle of [60, 180, 300]) limb(on.yaw(angle), 'gunmetal', 0.2, [0, 2, 0], [0, 0.2, 1.7]);
  const gun = on.at(0, 2.4, 0).pitch(-10);
  gun.at(0, 0.2, 1.1).box('second', 3.2, 2.3, 0.2);
  fit(gun.forwards.scale(2.6), 'cannon');
}

export function squad(on: Sculpt, design: Squad, radius: number): void {
  for (const [role, x, z, turn] of SQUADS[design.squad]) {
    soldier(
      on
        .at(x * radius, 0, z * radius)
        .yaw(turn)
        .scale(1.15),
      role,
      design,
    );
  }
  if (design.squad === 'heavy') fieldGun(on.at(0, 0, radius * 0.12));
  for (const side of on.pair) sandbags(side.yaw(36).at(0, 0, radius * 0.76), design.squad === 'heavy' ? 4 : 3);
}

/** What a lost squad leaves: its position, and no bodies. */
export function abandonedPost(on: Sculpt, design: Squad, radius: number): void {
  for (const side of on.pair) sandbags(side.yaw(40).at(0, 0, radius * 0.55), 3);
  for (const [, x, z, turn] of SQUADS[design.squad]) {
    helmet(on.at(x * radius * 0.8, 0.7, z * radius * 0.8).lean(turn), 'second', design.helmet);
  }
}
