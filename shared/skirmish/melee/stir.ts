import type { Unit } from '../battle';
import type { Charge, EngagementFrame } from '../frames';

/** A look for the fights that these units may have come into. */
export const engagementOf = (stirred: Unit[], charge: Charge | null = null): EngagementFrame => ({
  kind: 'engagement',
  at: 'look',
  stirred: stirred.map(({ id }) => id),
  resolved: [],
  charge,
});
