import type { Sheet } from '../terms';

type Changes = Partial<Record<'move' | 'boost' | 'integrity' | 'armour', number>>;

/**
 * r.integrity-cap: an upgrade may pass the cap, and changes only the dice of Armour.
 * Nothing stops a unit dead, or moves one that has no Move.
 */
export function refitted(sheet: Sheet, { move = 0, boost = 0, integrity = 0, armour = 0 }: Changes): Partial<Sheet> {
  return {
    move: sheet.move && Math.max(1, sheet.move + move),
    boost: sheet.boost && Math.max(1, sheet.boost + boost),
    integrity: sheet.integrity + integrity,
    armour: { ...sheet.armour, dice: Math.max(0, sheet.armour.dice + armour) },
  };
}
