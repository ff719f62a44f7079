import { SEATS } from '#shared/cards/board';
import { range } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import { present } from '#shared/engine/present';
import { WINNING_EXPERIENCE, type Zone } from '#shared/ms-war/board';
import { ZONE_NAMES } from '#shared/ms-war/names';
import type { Area, MatZone, Playmats } from '../spread';

/** Along the top of a zone, for its name. */
export const HEADING = 0.25;

const GAP = 0.06;
const BORDER = 0.1;
const ROW = 1.73;
const SLOT = 1.12;
const TRACK = 0.64;
const MAT = 2 * ROW + GAP + 2 * BORDER;

export const TABLE_DEPTH = 2 * MAT + 3 * 0.04;
export const TABLE_WIDTHS: [narrowest: number, widest: number] = [9.25, 15];

type Printed = Exclude<Zone, 'hand'> | 'experience';

const NAMES: Record<Printed, string> = { ...ZONE_NAMES, battlefield: 'Battlefield', experience: 'War Experience' };

/** The far mat mirrors the near one, so that the two M.S. Battlefields meet and every name is upright. */
function zonesOn(mat: Area, seat: Seat, isNear: boolean): MatZone[] {
  const [left, inner] = [mat.left + BORDER, mat.width - 2 * BORDER];
  const wing = Math.max(2.55, inner * 0.25);
  const middle = { left: left + wing + GAP, width: inner - wing - 2 * SLOT - 3 * GAP };
  const slot = (place: number) => ({ left: middle.left + middle.width + GAP + place * (SLOT + GAP), width: SLOT });
  const band = (from: number, depth: number) => ({
    top: isNear ? mat.top + BORDER + from : mat.top + MAT - BORDER - from - depth,
    depth,
  });
  const [fore, rear] = [band(0, ROW), band(ROW + GAP, ROW)];
  const areas: Record<Printed, Area> = {
    experience: { left, width: wing, ...band(0, TRACK) },
    rebels: { left, width: wing, ...band(TRACK + GAP, ROW - TRACK - GAP) },
    factory: { left, width: wing, ...rear },
    front: { ...middle, ...fore },
    dock: { ...middle, ...rear },
    battlefield: { ...slot(0), ...fore },
    defunct: { ...slot(1), ...fore },
    supply: { ...slot(0), ...rear },
    'dry-dock': { ...slot(1), ...rear },
  };
  const steps = range(WINNING_EXPERIENCE + 1).map((points) => ({
    x: left + 0.26 + (points * (wing - 0.52)) / WINNING_EXPERIENCE,
    z: areas.experience.top + 0.42,
    label: `${points}`,
  }));
  return Object.entries(areas).map(([zone, area]) => ({
    ...area,
    seat,
    zone,
    name: NAMES[zone as Printed],
    opens: zone === 'dry-dock',
    ...(zone === 'experience' && { steps }),
  }));
}

export function playmatsFor(width: number, near: Seat): Playmats {
  const mats = SEATS.map((seat) => ({
    seat,
    left: 0.04 - width / 2,
    width: width - 0.08,
    top: seat === near ? 0.02 : -0.02 - MAT,
    depth: MAT,
  }));
  return { width, depth: TABLE_DEPTH, mats, zones: mats.flatMap((mat) => zonesOn(mat, mat.seat, mat.seat === near)) };
}

export const areaOf = ({ zones }: Playmats, seat: Seat, zone: Printed): MatZone =>
  present(
    zones.find((each) => each.seat === seat && each.zone === zone),
    'a zone of the playmat',
  );
