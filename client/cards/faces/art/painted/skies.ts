import type { Chance } from '#models/scenery/chance';
import { range } from '#shared/engine/collections';
import { darker, faded, lighter, mix } from '../../colours';
import { downwards, fill, inside, outwards, oval, type Pen, type Point, stroke } from '../../pen';
import type { Mood } from '../mood';
import { everywhere, flare, puff, rays, shining } from './light';

export const HORIZON = 280;

function stars(pen: Pen, chance: Chance, count: number): void {
  for (const _ of range(count)) {
    const star = oval(chance.between(0, 500), chance.between(0, 400), 0.4 + chance.between(0, 1) ** 5 * 1.3);
    fill(pen, star, faded('#ffffff', chance.between(0.3, 1)));
  }
}

/** A bank of billows, lit from above and lost in the haze below. */
function cloud(pen: Pen, chance: Chance, mood: Mood, [x, y]: Point, width: number): void {
  const path = new Path2D();
  for (const step of range(22)) {
    const along = step / 10.5 - 1;
    const tall = (1 - Math.abs(along)) * width * 0.3 * chance.between(0.4, 1) + 3;
    path.addPath(oval(x + along * width, y - tall * 0.8, tall * 0.55 + 9, tall * 0.5));
    path.addPath(oval(x + along * width, y - tall * 0.2, tall * 0.9 + 16, tall * 0.45));
  }
  const lit = faded(mix(mood.haze, mood.light, 0.5), mood.dark ? 0.3 : 0.75);
  fill(
    pen,
    path,
    downwards(pen, y - width * 0.36, y + 8, lit, faded(mix(mood.sky, mood.haze, 0.5), 0.5), faded(mood.sky, 0)),
  );
}

export function sky(pen: Pen, chance: Chance, mood: Mood): void {
  fill(pen, everywhere(), downwards(pen, -20, HORIZON, mood.zenith, mood.sky, mood.haze));
  if (mood.dark) stars(pen, chance, 70);
  shining(pen, () => puff(pen, mood.sun, 240, mood.haze, 0.6));
  fill(pen, oval(...mood.sun, chance.between(14, 28)), mood.light);
  for (const _ of range(7))
    puff(pen, [chance.between(0, 500), chance.between(20, 200)], chance.between(90, 200), mood.haze, 0.4, 0.07);
  for (const bank of range(3))
    cloud(
      pen,
      chance,
      mood,
      [bank * 200 + chance.between(-30, 120), chance.between(170, 260)],
      chance.between(90, 190),
    );
  rays(pen, chance, mood.sun, mood.light, 14, 0.14);
  flare(pen, mood.sun, 90, mood.light);
}

export function planet(pen: Pen, chance: Chance, mood: Mood, [x, y]: Point, radius: number): void {
  const [globe, towardsSun] = [oval(x, y, radius), Math.sign(mood.sun[0] - x)];
  for (const width of [22, 14, 8, 3]) stroke(pen, globe, faded(mood.haze, 0.16), width);
  fill(pen, globe, mix(mood.haze, '#2f78c8', 0.6));
  inside(pen, globe, () => {
    for (const patch of range(46)) {
      const at: Point = [x + chance.within(radius), y - radius + chance.between(0, Math.min(radius * 2, 200))];
      puff(
        pen,
        at,
        radius * chance.between(0.12, 0.35),
        patch < 14 ? '#3f6b4a' : '#ffffff',
        0.8,
        patch < 14 ? 0.5 : 0.16,
      );
    }
    const night = darker(mood.zenith, 0.2);
    const lit: Point = [x + towardsSun * radius * 0.5, y - radius * 0.9];
    fill(
      pen,
      globe,
      outwards(
        pen,
        lit,
        radius * (radius > 200 ? 1.5 : 2.3),
        faded(night, 0),
        faded(night, 0.35),
        faded(night, 0.95),
        night,
      ),
    );
  });
  stroke(pen, globe, downwards(pen, y - radius, y, lighter(mood.haze, 0.6), faded(mood.haze, 0)), 2);
}

export function heavens(pen: Pen, chance: Chance, mood: Mood): void {
  fill(pen, everywhere(), mood.zenith);
  const slope = chance.within(0.7);
  shining(pen, () => {
    for (const step of range(12)) {
      const at: Point = [step * 45, 180 + (step * 45 - 250) * slope + chance.within(60)];
      if (step % 3 === 0) puff(pen, at, 220, mood.sky, 0.7);
      else puff(pen, at, chance.between(40, 110), mood.haze, 0.22, 0.6);
    }
  });
  stars(pen, chance, 190);
  flare(pen, mood.sun, 80, mood.light);
}
