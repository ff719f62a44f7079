/** Inches. It is kept apart from the weapon's schema, so that a rule can use it and a battle need not load zod. */
export const LONGEST_RANGE = 120;
