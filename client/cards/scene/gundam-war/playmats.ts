import { ZONE_NAMES } from '#shared/gundam-war/names';
import { GAP, playmatsWith, ROW } from '../mats';

/** For the piles, at the right of each row. */
const PILES = 2.7;

const NAMES = { ...ZONE_NAMES, removed: 'Removed', support: 'G and Operations' };

/** The Disposition Area is printed in two parts. "support" is for all but the Units. */
export const playmatsFor = playmatsWith(({ left, width, band }) => {
  const [fore, rear, field] = [band(0, ROW), band(ROW + GAP, ROW), width - PILES - GAP];
  const wing = Math.max(1.7, field * 0.27);
  const part = (start: number, whole: number, parts: number, place: number) => ({
    left: start + (place * (whole + GAP)) / parts,
    width: (whole + GAP) / parts - GAP,
  });
  const pile = (parts: number, place: number) => part(left + field + GAP, PILES, parts, place);
  const areas = {
    space: { ...part(left, field, 2, 0), ...fore },
    earth: { ...part(left, field, 2, 1), ...fore },
    hangar: { ...pile(3, 0), ...fore, opens: true },
    junkyard: { ...pile(3, 1), ...fore, opens: true },
    removed: { ...pile(3, 2), ...fore, opens: true },
    support: { left, width: wing, ...rear },
    disposition: { left: left + wing + GAP, width: field - wing - GAP, ...rear },
    nation: { ...pile(2, 0), ...rear },
    lost: { ...pile(2, 1), ...rear },
  };
  return Object.entries(areas).map(([zone, area]) => ({ ...area, zone, name: NAMES[zone as keyof typeof areas] }));
});
