import { SEATS } from '#shared/cards/board';
import type { Seat } from '#shared/engine/game';
import { present } from '#shared/engine/present';
import type { Area, MatZone, Playmats } from './spread';

/** Along the top of a zone, for its name. */
export const HEADING = 0.25;
export const GAP = 0.06;
/** A mat has two rows of zones. */
export const ROW = 1.73;

const BORDER = 0.1;
const MAT = 2 * ROW + GAP + 2 * BORDER;

export const TABLE_DEPTH = 2 * MAT + 3 * 0.04;
export const TABLE_WIDTHS: [narrowest: number, widest: number] = [9.25, 15];

/** The room for zones on one mat. */
export interface Sheet extends Pick<Area, 'left' | 'width'> {
  /** A strip across it, measured from the edge that faces the opponent. */
  band(from: number, depth: number): Pick<Area, 'top' | 'depth'>;
}

/** The far mat mirrors the near one, so that the two fronts meet and every name is upright. */
export function playmatsWith(zonesOn: (sheet: Sheet) => Omit<MatZone, 'seat'>[]) {
  return (width: number, near: Seat): Playmats => {
    const mats = SEATS.map((seat) => ({
      seat,
      left: 0.04 - width / 2,
      width: width - 0.08,
      top: seat === near ? 0.02 : -0.02 - MAT,
      depth: MAT,
    }));
    const zones = mats.flatMap(({ seat, left, top, width: across }) => {
      const band = (from: number, depth: number) => ({
        top: seat === near ? top + BORDER + from : top + MAT - BORDER - from - depth,
        depth,
      });
      return zonesOn({ left: left + BORDER, width: across - 2 * BORDER, band }).map((zone) => ({ ...zone, seat }));
    });
    return { width, depth: TABLE_DEPTH, mats, zones };
  };
}

export const areaOf = ({ zones }: Playmats, seat: Seat, zone: string): MatZone =>
  present(
    zones.find((each) => each.seat === seat && each.zone === zone),
    'a zone of the playmat',
  );
