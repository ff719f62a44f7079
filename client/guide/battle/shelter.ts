import type { CoverRuling } from '#shared/skirmish/sight/sight';

/** Partly hidden, and so still in the fight. */
export const isShelter = ({ cover }: CoverRuling): boolean => cover === 'in-cover' || cover === 'obstructed';
