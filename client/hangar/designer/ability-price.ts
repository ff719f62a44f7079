import type { Ability } from '#shared/skirmish/hooks/rule';

export function priceInWords({ points, levels, price }: Ability): string {
  if (price) return 'Priced by its load';
  return points === 0 ? 'Free' : `${points} points${levels ? ' a level' : ''}`.replace('-', '−');
}
