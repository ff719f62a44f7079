import { sum } from '../../engine/collections';
import type { Pilot } from '../../formats/army';
import { abilities } from '../abilities/all';
import { FACTIONS } from '../armies/factions';

/** r.rank-cost: 10, 30, 60 and so on, up to 550 at rank 10. */
export const rankPoints = (rank = 0): number => 5 * rank * (rank + 1);

/** heroic.limits */
export const MOST_HEROIC = { traits: 3, mods: 2, levels: 5 };

const heroicsOf = ({ heroics = [] }: Pilot) => heroics.flatMap((id) => abilities.get(id) ?? []);

export const heroicsTaken = (pilot: Pilot): typeof MOST_HEROIC => ({
  traits: heroicsOf(pilot).filter(({ kind }) => kind === 'heroic').length,
  mods: heroicsOf(pilot).filter(({ kind }) => kind === 'heroic-mod').length,
  levels: sum(heroicsOf(pilot).map(({ heroicLevels = 1 }) => heroicLevels)),
});

/** A trait at every even rank, and a modification at 5, 7 and 9. */
export function slotsOf(pilot: Pilot): { traits: number; mods: number } {
  const { rank = 0 } = pilot;
  return {
    traits: Math.floor(rank / 2) + sum(heroicsOf(pilot).map(({ traitSlots = 0 }) => traitSlots)),
    mods: Math.max(0, Math.floor((rank - 3) / 2)),
  };
}

const PETTY_OFFICERS = ['3rd', '2nd', '1st'].map((grade) => `Petty Officer ${grade} Class`);
const RATINGS = [...PETTY_OFFICERS, 'Chief Petty Officer', 'Master Chief Petty Officer'];
const SOLDIERS = ['Private 1st Class', 'Superior Private', 'Corporal', 'Sergeant', 'Sergeant Major'];

/** character.titles, from rank 1 up. */
const TITLES = {
  earth: {
    space: [...RATINGS, 'Warrant Officer', 'Ensign', 'Lieutenant JG', 'Lieutenant', 'Lieutenant Commander'],
    ground: ['Private 2nd Class', ...SOLDIERS, 'Warrant Officer', '2nd Lieutenant', '1st Lieutenant', 'Captain'],
  },
  zeon: {
    space: [...RATINGS, 'Ensign', 'Lieutenant JG', 'Lieutenant', 'Lieutenant Commander', 'Commander'],
    ground: ['Private', ...SOLDIERS, '2nd Lieutenant', 'Lieutenant', 'Captain', 'Major'],
  },
};

/** Only the two powers have ground titles. The factions of the later wars use the fleet's. */
export function titleOfPilot({ rank, title, service = 'ground' }: Pilot, faction: string): string | undefined {
  if (!rank) return undefined;
  const power = FACTIONS.get(faction)?.power ?? 'earth';
  return title ?? TITLES[power][['federation', 'zeon'].includes(faction) ? service : 'space'][rank - 1];
}
