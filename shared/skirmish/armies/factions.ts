/** A profile of this faction may join any army. */
export const UNALIGNED = 'unaligned';

/** Each takes its titles from one of the two great powers. */
export const FACTIONS: ReadonlyMap<string, { name: string; power: 'earth' | 'zeon' }> = new Map([
  ['federation', { name: 'Earth Federation', power: 'earth' }],
  ['zeon', { name: 'Zeon', power: 'zeon' }],
  ['aeug', { name: 'AEUG', power: 'earth' }],
  ['titans', { name: 'Titans', power: 'earth' }],
  ['axis', { name: 'Axis', power: 'zeon' }],
]);

export const factionName = (faction: string): string =>
  FACTIONS.get(faction)?.name ?? (faction === UNALIGNED ? 'Any faction' : faction);

export const mayJoin = (member: { faction?: string | undefined }, faction: string): boolean =>
  [faction, UNALIGNED, undefined].includes(member.faction);

/** build.limit: the sizes of game, each up to a limit. */
export const sizeOfGame = (limit: number): string => (limit <= 1500 ? 'Small' : limit < 5000 ? 'Medium' : 'Large');
