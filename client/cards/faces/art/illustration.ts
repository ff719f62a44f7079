import { Chance } from '#models/scenery/chance';
import { range } from '#shared/engine/collections';
import { faded } from '../colours';
import { downwards, fill, outwards, type Pen } from '../pen';
import { type Art, PICTURE } from './art';
import { liveryOf } from './liveries';
import { moodOf } from './mood';
import { drawClash, drawCommotion, drawEmblem } from './painted/emblems';
import { drawLandmark } from './painted/landmarks';
import { drawFar, drawPlane } from './painted/lands';
import { beam, everywhere, flare, puff, sparks } from './painted/light';
import { drawPortrait } from './painted/portrait';

/** All is painted but `figure`, the photograph of its miniature, which may be yet to come. */
export function drawIllustration(pen: Pen, art: Art, figure: CanvasImageSource | null): void {
  const { subject, setting, tint } = art;
  const [chance, mood] = [new Chance(art.seed), moodOf(art)];
  const plane = (depth: number) => drawPlane(pen, chance, mood, setting, depth);
  const pose = () => figure && pen.drawImage(figure, 0, 0, PICTURE.width, PICTURE.height);

  drawFar(pen, chance, mood, setting);
  if (subject.kind === 'landscape') drawLandmark(pen, chance, mood, tint, subject.landmark, setting === 'space');
  plane(2);
  switch (subject.kind) {
    case 'landscape':
      plane(3);
      break;
    case 'portrait':
      fill(pen, everywhere(), faded(mood.zenith, 0.3));
      drawPortrait(pen, mood, subject.name, subject.paint ?? liveryOf(subject.name, tint), chance);
      break;
    case 'machine':
      if (chance.happens(0.4)) flare(pen, [500 - mood.sun[0], chance.between(240, 285)], 70, '#ff8a30');
      for (const _ of range(chance.pick([0, 2, 3])))
        beam(pen, [chance.between(0, 500), chance.between(60, 220)], chance.between(-30, -15), 260, 0.8, '#ff8ad0');
      puff(pen, [250, 190], 210, mood.haze, 0.4);
      if (subject.body === 'vehicle') puff(pen, [250, 325], 260, '#05060a', 0.9, 0.25);
      pose();
      fill(pen, everywhere(), downwards(pen, 290, 420, faded(mood.haze, 0), faded(mood.haze, 0.4)));
      if (setting !== 'space') plane(3);
      sparks(pen, chance, mood.light, 26);
      break;
    case 'action':
      plane(3);
      drawCommotion(pen, chance, mood, subject.motif, tint);
      if (figure) {
        pose();
        drawClash(pen, chance, mood, subject.motif);
        drawEmblem(pen, chance, subject.motif, tint, [mood.sun[0] > 250 ? 78 : 422, 292], 0.44);
      } else drawEmblem(pen, chance, subject.motif, tint, [250, 200], 1.08);
      sparks(pen, chance, mood.light, 40);
  }
  fill(pen, everywhere(), outwards(pen, [250, 190], 360, '#05060a00', '#05060a00', '#05060a18', '#05060a90'));
}
