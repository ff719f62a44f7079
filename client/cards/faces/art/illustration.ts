import { darker } from '../colours';
import { box, downwards, fill, type Pen } from '../pen';
import { type Art, PICTURE } from './art';

export function drawIllustration(pen: Pen, { tint }: Art, figure: CanvasImageSource | null): void {
  fill(pen, box(0, 0, PICTURE.width, PICTURE.height), downwards(pen, 0, PICTURE.height, darker(tint, 0.8), tint));
  if (figure) pen.drawImage(figure, 0, 0, PICTURE.width, PICTURE.height);
}
