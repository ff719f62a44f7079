import { at, battle, north, south } from './battle';
import { bare, downRange, gun } from './duel';

/** A bare suit with a `gun` and these abilities, each an id or an entry of a profile. */
export const having = (abilities, { profile = {}, ...differences } = {}) =>
  bare({
    weapons: [gun()],
    ...differences,
    profile: { abilities: abilities.map((each) => (typeof each === 'string' ? { id: each } : each)), ...profile },
  });

/** It rolls for no Morale Check. */
export const calm = (differences = {}) => having([], { traits: ['stoic'], ...differences });

/** A Gundam (Move 8, Boost 16) at 24, 6 that faces a calm Dom, with a second one far off so that the battle goes on. */
export const facing = (gundam, dom = calm(), { gap = 12, others = {}, ...settings } = {}) =>
  battle(
    {
      gundam: at(24, 6, north, { ...gundam, profile: { move: 8, boost: 16, ...gundam.profile } }),
      dom: at(24, downRange(gap), south, dom),
      dom9: at(66, 110, south, calm()),
      ...others,
    },
    { table: { width: 72, depth: 120 }, ...settings },
  );

/** The notes that the last command logged. */
export const notesOf = (table) => table.events.flatMap(({ text }) => text ?? []).join(' ');

export const tokensOn = (table, unit) => table.unit(unit).effects.map(({ id }) => id);
