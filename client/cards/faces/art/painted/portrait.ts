import { Chance } from '#models/scenery/chance';
import type { Paint } from '#shared/formats/miniature';
import { darker, faded, lighter, mix } from '../../colours';
import { aside, blend, box, downwards, fill, inside, outwards, oval, type Pen, placed, stroke } from '../../pen';
import type { Mood } from '../mood';
import { flare, puff } from './light';

// Drawn about the middle of the helmet, looking a little to the right, where the light is.

const LINE = '#10131c';
const SHELLS = [
  'M-104 0C-108-78-58-120 2-120C66-120 106-74 104-4C104 44 82 92 44 114Q16 124-14 114C-70 98-102 56-104 0Z',
  'M-104 10L-100-56L-58-110L8-122L66-104L102-52L106 20L78 88L40 118H-8L-78 84Z',
  'M-116 62C-104 20-122-116 0-120C104-118 108-30 108 6L112 58L74 88L42 116H-6L-60 92Z',
] as const;
const VISORS = [
  'M-60-44Q20-66 96-42Q104 10 78 50Q52 74 22 74Q-22 72-46 44Q-66 8-60-44Z',
  'M-66-48L22-34L98-48L98 8L66 62L22 76L-30 60L-62 10Z',
  'M-62-42Q20-58 98-40Q102 0 88 30L44 40L24 28L2 40L-50 30Q-66 0-62-42Z',
] as const;
const CRESTS = [
  'M-8-126Q14-132 34-122L36-58H8Z',
  'M-16-98H56L62-70L50-60H-6L-20-70Z',
  'M-48-124L-28-126L-10-60L-28-56ZM50-118L66-110L68-56L52-60Z',
  'M-74-66Q20-100 102-62L104-48Q20-76-70-50Z',
] as const;
const FRINGES = [
  'M-70-70H110V-10L84-34L76-12L54-38L36-8L22-36L-2-14L-10-36L-38-6L-42-26L-62 30Z',
  'M-70-70H110V20L88-26Q60-30 44-48Q10-14-44-16L-52 50L-70 40Z',
  'M-70-70H110V-20Q20-52-46-28L-54 14L-70 10Z',
] as const;

type Feature = (pen: Pen) => void;

/** Rosy cheeks, a scar, glasses, freckles, the lines of age, and a microphone. */
const FEATURES: [Feature, ...Feature[]] = [
  (pen) => [-12, 64].forEach((x) => puff(pen, [x, 26], 20, '#e0605a', 0.4, 0.6)),
  (pen) => stroke(pen, 'M-24 14L-6 44M-23 27l9-5M-17 37l9-5', '#8a4038', 2),
  (pen) => stroke(pen, 'M-32-12H12V14H-28ZM42-12H82L78 14H42ZM12-6Q27-12 42-6M-32-9H-56', '#2a2420', 2.6),
  (pen) => stroke(pen, 'M-20 22h2m6 4h2m4-5h2m-14 8h2M54 22h2m5 4h2m4-5h2', '#8a5030', 1.8),
  (pen) => stroke(pen, 'M-24 14Q-10 20 4 13M48 13Q60 19 72 13M8 34Q0 44 2 54M46 34Q54 42 52 52', '#5a2c2860', 1.6),
  (pen) => {
    stroke(pen, 'M-50 56Q-26 66-2 58', LINE, 3);
    fill(pen, oval(0, 58, 7, 5), LINE);
  },
];

function armour(pen: Pen, shape: string | Path2D, colour: string, mood: Mood, top: number): void {
  const shadow = mix(darker(colour, 0.62), mood.zenith, 0.3);
  stroke(pen, shape, LINE, 4);
  fill(pen, shape, outwards(pen, [50, top], 230, lighter(colour, 0.3), colour, mix(colour, shadow, 0.6), shadow));
  inside(pen, shape, () =>
    placed(pen, [4, 3], 1, 0, () =>
      stroke(pen, shape, blend(pen, [-140, 0], [40, 0], mood.haze, faded(mood.haze, 0)), 3),
    ),
  );
}

function shoulders(pen: Pen, chance: Chance, paint: Paint, mood: Mood): void {
  armour(pen, 'M-200 270Q-196 150-110 136L-60 104H66L112 136Q186 150 196 270Z', paint.second, mood, 90);
  armour(pen, 'M-78 160L16 184L96 160L110 270H-92Z', paint.main, mood, 130);
  armour(pen, 'M-214 230Q-206 138-118 128L-96 150L-122 214Z', paint.main, mood, 90);
  armour(pen, 'M206 230Q198 138 120 130L106 150L130 214Z', paint.main, mood, 120);
  armour(pen, 'M-74 84H78L88 130Q14 180-86 130Z', '#4a5160', mood, 90);
  stroke(pen, 'M-82 124Q14 170 84 124', paint.trim, 6);
  for (let bar = chance.between(0, 3); bar > 0; bar--)
    stroke(pen, `M${-180 + bar * 2} ${190 - bar * 11}l24-10l24 6`, paint.trim, 5);
  flare(pen, [62, 186], 14, paint.glow);
}

function face(pen: Pen, chance: Chance): void {
  const skin = chance.pick(['#f3cfae', '#e6b48c', '#c68c62', '#96603f', '#f0d2bc']);
  const hair = chance.pick(['#1c1a24', '#4a2c1c', '#d9b45c', '#a8402a', '#c9ced8', '#27345c']);
  const iris = chance.pick(['#2f78c8', '#3f8a58', '#6a4020', '#7a58b0']);
  const [lid, frown, keen] = [chance.between(-22, -8), chance.between(-4, 10), chance.between(0.85, 1.12)];
  fill(pen, box(-80, -80, 200, 170), '#171a26');
  fill(
    pen,
    'M-54-70H96Q98 20 74 50Q48 84 26 84Q-10 80-36 48Q-56 14-54-70Z',
    blend(pen, [-56, 0], [90, 0], mix(skin, '#4a2838', 0.55), skin, lighter(skin, 0.12)),
  );
  for (const [x, wide] of [
    [-8, -1],
    [60, 0.82],
  ] as const) {
    placed(pen, [x, 2], 1, 0, () => {
      pen.scale(wide * keen, keen);
      const eye = `M-17 3Q-6 ${lid} 20-4Q10 12-17 3Z`;
      fill(pen, eye, '#f4f2f0');
      inside(pen, eye, () => {
        const gaze = Math.sign(wide) * 2;
        fill(pen, oval(gaze, -2, 8, 9), downwards(pen, -9, 7, darker(iris, 0.6), lighter(iris, 0.2)));
        fill(pen, oval(gaze, -2, 3.6, 4.2), LINE);
        fill(pen, oval(gaze * 2.4, -4, 2), '#ffffff');
      });
      fill(pen, `M-18 4Q-6 ${lid - 6} 24-6L19-2Q-6 ${lid + 1}-18 4Z`, LINE);
      fill(pen, `M-20 ${frown - 16}Q2-25 25-19Q2-20-19 ${frown - 12}Z`, darker(hair, 0.45));
    });
  }
  fill(pen, 'M27 6L24 28L32 35L20 32Z', faded('#5a2c28', 0.4));
  stroke(pen, `M12 52Q28 ${chance.between(49, 57)} 44 ${chance.between(48, 52)}`, '#5a2c28', 2.2);
  chance.pick(FEATURES)(pen);
  const fringe = chance.pick(FRINGES);
  placed(pen, [-2, 5], 1, 0, () => fill(pen, fringe, '#30182050'));
  fill(pen, fringe, downwards(pen, -60, 0, darker(hair, 0.5), hair));
}

function visor(pen: Pen, chance: Chance, paint: Paint, mood: Mood): void {
  const glass = chance.pick(VISORS);
  stroke(pen, glass, LINE, 15);
  stroke(pen, glass, paint.second, 10);
  inside(pen, glass, () => {
    face(pen, chance);
    if (chance.happens(0.2)) {
      fill(pen, glass, downwards(pen, -60, 70, mood.zenith, mood.sky, mood.haze, darker(paint.glow, 0.6), LINE));
      stroke(pen, 'M-50 4h26m6 0h8M58-12a14 14 0 1 0 .1 0M58-18v12M38 2h12m16 0h12', paint.glow, 1.6);
    }
    fill(pen, glass, downwards(pen, -60, 76, faded(mood.zenith, 0.6), faded(mood.sky, 0.04), faded(mood.sky, 0.3)));
    fill(pen, 'M-52-60H-22Q-44 0-16 80H-34Q-66 10-52-60ZM-16-60H-9Q-32 0-6 80H-10Q-37 0-16-60Z', '#ffffff24');
    fill(pen, 'M52-42Q74-42 90-35L91-20Q74-31 54-33Z', '#ffffffa0');
    stroke(pen, glass, LINE, 5);
  });
}

export function drawPortrait(pen: Pen, mood: Mood, name: string, paint: Paint, pose: Chance): void {
  const chance = new Chance(`portrait ${name}`);
  puff(pen, [250, 190], 230, mood.light, 0.55);
  placed(pen, [250 + pose.within(10), 176], pose.between(0.98, 1.08), 0, () => {
    pen.scale(Math.sign(mood.sun[0] - 250), 1);
    shoulders(pen, chance, paint, mood);
    aside(pen, () => {
      pen.rotate(pose.within(0.13));
      const shell = chance.pick(SHELLS);
      if (chance.happens(0.6)) armour(pen, 'M-104 0L-132-112L-120-106L-82-10Z', paint.trim, mood, -90);
      armour(pen, shell, paint.main, mood, -80);
      inside(pen, shell, () => {
        fill(pen, 'M-120 40L-50 50L20 84L110 40V130H-120Z', faded(darker(paint.second, 0.2), 0.85));
        stroke(pen, 'M-70-96Q-84-50-78-20M-120 40L-50 50L20 84L110 40', faded(LINE, 0.55), 1.8);
        puff(pen, [56, -86], 44, '#ffffff', 0.75, 0.45);
      });
      visor(pen, chance, paint, mood);
      armour(pen, chance.pick(CRESTS), chance.pick([paint.trim, paint.second]), mood, -110);
      armour(pen, 'M-4 86H48L42 116H2Z', '#59616f', mood, 60);
      stroke(pen, 'M10 93v16M22 93v16M34 93v16', LINE, 3.5);
      armour(pen, oval(-88, 16, 21, 32), paint.second, mood, -40);
      stroke(pen, oval(-90, 16, 11, 19), paint.trim, 3.5);
      flare(pen, [-90, 16], 13, paint.glow);
    });
  });
}
