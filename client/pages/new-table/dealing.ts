import { unique } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import { writtenPick } from '#shared/protocol/lobby';
import type { ScenarioSummary } from '#shared/protocol/responses';
import { isOwn, offerFor, offersFrom, shelfWith, type Offer, type Shelf } from '../armies/offers';
import type { Choices, ChoicesProps, Side } from './choices';
import { teamLimits } from './limits';

/** Armies this near to the best match in points are as good, so another faction can be preferred among them. */
const NEAR = 0.1;

/** A stock army near these points, of a faction not yet at the table if there is one. Failing that, the host's own. */
export function dealtFrom(offers: Offer[], points: number, rivals: Offer[]): Offer | undefined {
  const allowed = offers.filter(({ barred }) => !barred);
  const stock = allowed.filter(({ pick }) => !isOwn(pick));
  const gap = (offer: Offer) => Math.abs(offer.points - points);
  const ranked = (stock.length > 0 ? stock : allowed).toSorted((a, b) => gap(a) - gap(b));
  const near = ranked.filter((offer) => gap(offer) <= gap(ranked[0] ?? offer) + points * NEAR);
  const isNew = (key: 'faction' | 'pick') => (offer: Offer) => rivals.every((rival) => rival[key] !== offer[key]);
  return near.find(isNew('faction')) ?? near.find(isNew('pick')) ?? near[0];
}

/** What the host's wishes come to: an army for each side, and every setting that those armies need. */
export function settle(
  wishes: Choices,
  scenario: ScenarioSummary,
  shelf: Shelf,
): Pick<ChoicesProps, 'choices' | 'sides'> {
  const { limits, armies, options } = wishes;
  const bounds = { theatre: scenario.plan.theatre, fragileDiscount: options.fragileDiscount };
  const byLimit = new Map(unique(limits).map((limit) => [limit, offersFrom(shelf, { ...bounds, limit })]));

  const sides = limits.map((limit, seat): Side => {
    const army = present(scenario.asWritten.armies[seat], 'an army');
    const whole = offersFrom(shelfWith({ ...shelf, armies: [] }, army), { ...bounds, limit });
    const offers = [...whole, ...(byLimit.get(limit) ?? [])];
    const written = offerFor(offers, writtenPick(army));
    if (scenario.asWritten.fixed[seat]) return { offers: written ? [written] : [], taken: written };
    const stillFits = scenario.asWritten.limits[seat] === limit && !written?.barred;
    return { offers, taken: offerFor(offers, armies[seat]) ?? (stillFits ? written : undefined) };
  });
  for (const [seat, side] of sides.entries()) {
    side.taken ??= dealtFrom(
      side.offers,
      limits[seat] ?? 0,
      sides.flatMap(({ taken }) => taken ?? []),
    );
  }

  const needed = sides.flatMap(({ taken }) => taken?.needs ?? []).map((id) => [id, true] as const);
  return { sides, choices: { ...wishes, options: { ...options, ...Object.fromEntries(needed) } } };
}

export function whyNotOpen({ choices, sides }: ChoicesProps): string | undefined {
  if (teamLimits(choices).length > 1) return 'The teams need equal points.';
  const seat = sides.findIndex(({ taken }) => !taken || taken.barred);
  return seat < 0 ? undefined : `Side ${seat + 1} needs an army that can be taken.`;
}
