import { miniatureSchema } from '../../formats/miniature';
import type { Profile, Units } from '../../formats/profile';
import { FACTIONS } from './factions';

const LIVERIES = {
  earth: {
    ...{ family: 'angular', head: 'crested', shoulders: 'layered', legs: 'armoured' },
    paint: { main: '#eeeee8', second: '#2a56b0', trim: '#c8402f', glow: '#ffe680' },
  },
  zeon: {
    ...{ family: 'rounded', head: 'horned', chest: 'piped', shoulders: 'spiked', legs: 'piped' },
    paint: { main: '#6f9a55', second: '#35522f', trim: '#cdb67c', glow: '#ff5c8a' },
  },
};

export const asDesign = (profile: Profile): Units => ({ format: 'sortie/units', version: 1, units: [profile] });

/** A plain, legal suit to start from. The client draws its id with `freshDesignId`. */
export const newDesign = (faction: string, id: string): Units =>
  asDesign({
    ...{ id, name: 'New suit', faction, type: 'suit', tags: [], derived: [], transport: 0 },
    ...{ move: 6, boost: 12, integrity: 6, armour: { dice: 3, on: 4 }, shield: null },
    abilities: [],
    weapons: [{ table: 'medium-gun' }],
    miniature: miniatureSchema.parse(LIVERIES[FACTIONS.get(faction)?.power ?? 'earth']),
  });
