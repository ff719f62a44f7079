import { diceStream, type Dice } from '../../../engine/dice';
import type { MapPiece } from '../../../formats/map';
import type { Catalogue } from '../../catalogue';
import type { PieceSize, ThemeId } from '../themes';
import { TOLERABLE } from './dressing';
import { layOut, type Layout } from './lay-out';
import { rollSections, type Section } from './sections';
import type { Brief } from './site';
import { Whim } from './whim';

export interface TableOrder extends Brief {
  theme: ThemeId;
  /** Any text. */
  seed: string;
}

export interface GeneratedTable {
  terrain: MapPiece[];
  /** What each quarter rolled, and the places in `terrain` of the pieces that answer to it. */
  sections: (Section & { pieces: Record<PieceSize, number[]> })[];
}

export class NoRoomError extends Error {}

const [MOST_SETBACKS, MOST_LAYOUTS] = [40, 12];

function fairestLayout(order: TableOrder, sections: Section[], kit: Catalogue['terrain']): Layout {
  const whim = new Whim(order.seed);
  let fairest: Layout | undefined;
  for (let setbacks = 0, layouts = 0; setbacks < MOST_SETBACKS && layouts < MOST_LAYOUTS;) {
    const layout = layOut(order, sections, kit, whim, setbacks);
    if (layout && (!fairest || layout.bias < fairest.bias)) fairest = layout;
    if (fairest && fairest.bias <= TOLERABLE) break;
    if (layout) layouts++;
    else setbacks++;
  }
  if (!fairest) throw new NoRoomError('The zones and the objective leave no room for the terrain that was rolled.');
  return fairest;
}

/** A table by the book's terrain tables. The same order gives the same table. */
export function generateTable(
  order: TableOrder,
  kit: Catalogue['terrain'],
  dice: Dice = diceStream(order.seed),
): GeneratedTable {
  const { site, quarters } = fairestLayout(order, rollSections(order.table, order.theme, dice), kit);
  return {
    terrain: site.laid.map(({ piece }) => piece),
    sections: quarters.map(({ section, pieces }) => {
      const placesOf = (size: PieceSize) => pieces[size].map((laid) => site.laid.indexOf(laid));
      return { ...section, pieces: { large: placesOf('large'), medium: placesOf('medium'), small: placesOf('small') } };
    }),
  };
}
