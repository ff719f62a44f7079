import { at, BASE, battle, north, south } from './battle';

/** A suit with 12 Integrity and no Armour, shield or abilities, so that only the rule under test rolls dice. */
export const bare = ({ profile = {}, ...differences } = {}) => ({
  ...differences,
  profile: { integrity: 12, armour: { dice: 0, on: 6 }, shield: null, abilities: [], ...profile },
});

export const armoured = (dice, on, profile = {}) => bare({ profile: { armour: { dice, on }, ...profile } });

/** Dice for a Morale Check that any suit passes, and for one that any suit fails. */
export const PASS = [6, 6];
export const FAIL = [1, 1];

/** The z of a target whose base is this far from that of the shooter in a `duel`. */
export const downRange = (gap) => 6 + BASE + gap;

/** The height of a wall that gives a target just behind it each kind of cover. */
const WALLS = { 'in-cover': 2.8, obstructed: 4 };

/**
 * A Gundam about to shoot at a Dom that faces it. Besides those of `battle`, the settings are `gap`, `cover` and
 * `others`. Either suit may be given another `facing`.
 */
export function duel(gundam, dom = {}, { gap = 12, cover = null, others = {}, terrain = [], ...settings } = {}) {
  const z = downRange(gap);
  const wall = cover ? [{ piece: 'block', at: [24, z - 3], size: [10, WALLS[cover], 0.5] }] : [];
  return battle(
    { gundam: at(24, 6, north, gundam), dom: at(24, z, south, dom), ...others },
    { table: { width: 72, depth: 120 }, terrain: [...wall, ...terrain], ...settings },
  );
}

/** A bare Gundam (Move 8) 10 inches from a bare Dom (Move 10). Its Charge ends at z = 24, with the Dom at z = 30. */
export const clash = (gundam = {}, dom = {}, { others = {}, ...settings } = {}) =>
  battle({ gundam: at(24, 20, north, bare(gundam)), dom: at(24, 30, south, bare(dom)), ...others }, settings);

export const optionsOf = (table) => table.prompt.options.map(({ id }) => id);

/** Who rolled for what in the last command, as in `dom: Armour`. */
export const rollsMade = (table, purpose = '') => table.rolls(purpose).map((roll) => `${roll.unit}: ${roll.purpose}`);

/** A mounted gun with no tags: one die at 4+ for 1 damage, and no criticals. */
export const gun = (changes = {}) => ({
  ...{ id: 'gun', name: 'Gun', kind: 'ranged', class: 'medium-calibre', mount: 'mounted', look: 'built-in', points: 0 },
  ...{ tags: [], dice: 1, accuracy: 4, critical: null, damage: 1, range: [0, 48] },
  ...changes,
});

/** A mounted blade with the same figures. */
export const blade = (changes = {}) => ({
  ...{ id: 'blade', name: 'Blade', kind: 'melee', class: 'solid', mount: 'mounted', look: 'built-in', points: 0 },
  ...{ tags: [], dice: 1, accuracy: 4, critical: null, damage: 1, dexterity: 0 },
  ...changes,
});

/** A bare suit with one `gun`. */
export const gunner = (changes = {}, differences = {}) => bare({ weapons: [gun(changes)], ...differences });
