import { range } from '#shared/engine/collections';
import { WINNING_EXPERIENCE, type Zone } from '#shared/ms-war/board';
import { ZONE_NAMES } from '#shared/ms-war/names';
import { GAP, playmatsWith, ROW } from '../mats';
import type { Area } from '../spread';

const SLOT = 1.12;
const TRACK = 0.64;

type Printed = Exclude<Zone, 'hand'> | 'experience';

const NAMES: Record<Printed, string> = { ...ZONE_NAMES, battlefield: 'Battlefield', experience: 'War Experience' };

export const playmatsFor = playmatsWith(({ left, width: inner, band }) => {
  const wing = Math.max(2.55, inner * 0.25);
  const middle = { left: left + wing + GAP, width: inner - wing - 2 * SLOT - 3 * GAP };
  const slot = (place: number) => ({ left: middle.left + middle.width + GAP + place * (SLOT + GAP), width: SLOT });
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
    zone,
    name: NAMES[zone as Printed],
    opens: zone === 'dry-dock',
    ...(zone === 'experience' && { steps }),
  }));
});
