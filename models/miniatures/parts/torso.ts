import type { SuitDesign } from '#shared/formats/miniature';
import type { Coat } from '../paint';
import type { Sculpt } from '../sculpt';
import { bellows, hose, vent } from './fittings';

// The chest and hips are measured from the table, as on a suit that stands upright.

function ribcage(on: Sculpt): void {
  on.hull('second', [3.36, 1.02, 0.8], [3.62, 1.4, 1.1, 0.05], [3.95, 1.52, 1.14, 0.04], [4.2, 1.3, 0.78, -0.05]);
  on.hull('trim', [4.14, 0.86, 0.74, -0.02], [4.28, 0.76, 0.64, -0.05]);
}

function hatch(on: Sculpt, coat: Coat): void {
  on.plate(coat, [3.2, 0.24, 0.3, 0.3], [3.6, 0.34, 0.4, 0.5], [3.92, 0.3, 0.4, 0.5], [4.1, 0.24, 0.3, 0.34]);
}

const CHESTS: Record<SuitDesign['chest'], (on: Sculpt) => void> = {
  vented(on) {
    ribcage(on);
    hatch(on, 'main');
    for (const side of on.pair) vent(side.at(0.43, 3.78, 0.6).yaw(8), 'trim', 0.38, 0.28);
  },
  plated(on) {
    ribcage(on);
    hatch(on, 'trim');
    for (const side of on.pair) {
      const breast = side.at(0.43, 0, 0.52).yaw(14);
      breast.plate('main', [3.58, 0.38, 0.2], [3.74, 0.52, 0.32, 0.03], [3.98, 0.54, 0.3], [4.14, 0.46, 0.2, -0.16]);
      breast.at(0, 3.84, 0.17).box('recess', 0.3, 0.05, 0.05);
    }
  },
  piped(on) {
    ribcage(on);
    on.plate('main', [3.46, 0.46, 0.3, 0.4], [3.72, 0.72, 0.36, 0.52], [3.96, 0.76, 0.36, 0.5], [4.12, 0.6, 0.3, 0.3]);
    vent(on.at(0, 3.83, 0.66), 'second', 0.36, 0.2);
    for (const side of on.pair)
      hose(side, 'trim', 0.1, [0.14, 3.2, 0.42], [0.56, 3.1, 0.4], [0.7, 3.16, -0.1], [0.42, 3.4, -0.62]);
  },
  keeled(on) {
    ribcage(on);
    on.at(0, 0, 0.36).yaw(45).plate('main', [3.25, 0.12, 0.12], [3.86, 0.68, 0.68], [4.12, 0.34, 0.34]);
    for (const side of on.pair)
      vent(
        side
          .at(0.54, 3.82, on.family === 'angular' ? 0.6 : 0.53)
          .yaw(18)
          .lean(-14),
        'trim',
        0.28,
        0.26,
      );
  },
  barrel(on) {
    on.hull(
      'second',
      [3.08, 1, 0.9],
      [3.4, 1.42, 1.24, 0.04],
      [3.85, 1.62, 1.36, 0.04],
      [4.15, 1.5, 1.2],
      [4.3, 1.15, 0.95],
    );
    on.hull('trim', [3.14, 0.5, 0.3, 0.38], [3.42, 0.8, 0.4, 0.54], [3.62, 0.84, 0.4, 0.56]);
    for (const side of on.pair) vent(side.at(0.38, 3.88, 0.68).yaw(16), 'main', 0.42, 0.26);
  },
};

export function chest(on: Sculpt, design: SuitDesign): void {
  bellows(on.at(0, 2.9, 0).scale(1.2, 1, 1), 'frame', 0.55, 0.4);
  on.at(0, 3.92, 0).lean(90).rod('frame', -1, 1, 0.2);
  CHESTS[design.chest](on);
}

/** Hinged plates round the belt. */
function tassets(on: Sculpt, length: number): void {
  const hanging = (from: Sculpt, flare: number, width: number, drop: number) => {
    const plate = from.pitch(-flare);
    plate.plate('main', [-drop, width * 0.8, 0.1], [-drop * 0.7, width * 1.08, 0.15], [0, width * 0.88, 0.13]);
    return plate;
  };
  for (const side of on.pair) {
    hanging(side.at(0.38, 2.84, 0.4).yaw(14), 22, 0.46, length)
      .at(0, -length * 0.36, 0.07)
      .box('second', 0.24, 0.14, 0.07);
    hanging(side.at(0.58, 2.88, 0).yaw(90), 30, 0.58, length * 0.9);
  }
  hanging(on.at(0, 2.86, -0.4).yaw(180), 26, 0.95, length);
}

const SKIRTS: Record<SuitDesign['skirt'], (on: Sculpt) => void> = {
  short: (on) => tassets(on, 0.52),
  long: (on) => tassets(on, 0.82),
  bell(on) {
    on.hull('second', [2.2, 1.84, 1.42, -0.06], [2.52, 1.58, 1.18, -0.04], [2.84, 1.12, 0.84]);
    on.hull('trim', [2.14, 1.92, 1.5, -0.06], [2.23, 1.87, 1.45, -0.06]);
    on.at(0, 2.86, 0.42).pitch(-22).plate('main', [-0.78, 0.26, 0.14], [-0.5, 0.46, 0.2], [0, 0.4, 0.18]);
  },
  none: (on) => on.hull('second', [2.42, 0.9, 0.66], [2.62, 1.34, 0.94], [2.82, 1.2, 0.88]),
};

export function hips(on: Sculpt, design: SuitDesign): void {
  on.hull('second', [2.78, 1.1, 0.82], [2.96, 1.02, 0.76]);
  on.plate('main', [2.36, 0.18, 0.5, 0.02], [2.6, 0.28, 0.94, 0.06], [2.92, 0.3, 0.86, 0.06]);
  on.at(0, 2.76, 0.51).box('trim', 0.16, 0.18, 0.08);
  SKIRTS[design.skirt](on);
}
