import { range } from '#shared/engine/collections';
import { faded } from '../colours';
import { CARD } from '../face';
import { blend, box, fill, inside, outwards, oval, type Pen, placed, polar, polygon, regular, stroke } from '../pen';
import { INK } from './frames';
import { letter } from './lettering';

const GOLD = '#f5b942';
const CENTRE = [0, 0] as const;

/** The same either way up, so that a card's back tells nothing. */
export function drawBack(pen: Pen): void {
  fill(pen, box(0, 0, CARD.width, CARD.height), INK);
  placed(pen, [CARD.width / 2, CARD.height / 2], 1, 0, () => {
    const field = new Path2D('M-196-330H196L230-296V296L196 330H-196L-230 296V-296Z');
    const gilt = blend(pen, [-230, -330], [230, 330], '#a8701c', '#ffe3a1', '#c98a26', '#ffe3a1', '#a8701c');
    fill(pen, field, outwards(pen, CENTRE, 420, '#2f5590', '#172a4d', '#0c1426'));
    inside(pen, field, () => {
      for (const ray of range(36))
        fill(pen, polygon([CENTRE, polar(CENTRE, 460, ray * 10 - 2), polar(CENTRE, 460, ray * 10 + 2)]), '#9cc4ff0d');
      for (const ring of range(6))
        stroke(pen, regular(CENTRE, 210 + ring * 42, 6), faded(GOLD, 0.3 - ring * 0.04), 1.5);
    });
    stroke(pen, field, gilt, 5);
    fill(pen, oval(0, 0, 158), outwards(pen, CENTRE, 158, '#1d3763', '#0a1120'));
    stroke(pen, oval(0, 0, 158), gilt, 7);
    stroke(pen, oval(0, 0, 128), faded(GOLD, 0.6), 1.5);
    for (const tick of range(60))
      stroke(pen, polygon([polar(CENTRE, 148, tick * 6), polar(CENTRE, tick % 5 ? 141 : 132, tick * 6)]), GOLD, 2);
    for (const turn of [0, 180]) {
      placed(pen, CENTRE, 1, turn, () => {
        stroke(pen, 'M-214-200V-289L-189-314H-110M214-200V-289L189-314H110', gilt, 2);
        letter(pen, 'S O R T I E', [0, -286], { size: 30, weight: 750, colour: '#f3d58c', align: 'center' });
        for (const [scale, angle] of [
          [1, 0],
          [0.5, 90],
        ] as const) {
          placed(pen, CENTRE, scale, angle, () => {
            stroke(pen, 'M0-236L50-44L0-72L-50-44Z', INK, 10);
            fill(pen, 'M0-236L-50-44L0-72Z', '#ffe3a1');
            fill(pen, 'M0-236L50-44L0-72Z', '#c98a26');
          });
        }
      });
    }
    fill(pen, regular(CENTRE, 30, 6), outwards(pen, CENTRE, 30, '#ffffff', '#8fe0ff', '#2b7fd0'));
    stroke(pen, regular(CENTRE, 30, 6), gilt, 5);
  });
}
