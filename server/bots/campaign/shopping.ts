import { priceOf, profilesOnSale } from '#shared/campaign/bases/buying';
import { RECRUIT_PRICE } from '#shared/campaign/bases/services';
import type { Command, CommandOf } from '#shared/campaign/commands';
import { bareSheet, isSuit } from '#shared/campaign/sheets';
import { ALL_TILES, groundAt } from '#shared/campaign/tiles';
import { sideOf, type Team, type War } from '#shared/campaign/war';
import { rankedBy, unique } from '#shared/engine/collections';
import { whyUnfit } from '#shared/skirmish/armies/roster';
import { careFor, isServed, purchaseOf } from './options';

/** A pilot this low on either track is worth a visit to a Base. */
const SHAKEN = 0;

/** The dearest suit that can fight anywhere on the map, if that leaves enough for a pilot to fly it. */
function bestPurchase(war: War, team: Team): Command | undefined {
  const theatres = unique(ALL_TILES.map((tile) => groundAt(war.terms.map, tile).theatre));
  const budget = sideOf(war, team.seat).requisition - (team.crews.length > team.units.length ? 0 : RECRUIT_PRICE);
  const isUseful = (buy: CommandOf<'buy'>) =>
    priceOf(war, buy.line) <= budget &&
    isSuit(war, buy) &&
    !theatres.some((theatre) => whyUnfit([bareSheet(war, buy)], theatre));
  if (budget <= 0) return undefined;
  const useful = profilesOnSale(war, team.seat)
    .map((profile) => purchaseOf(war, profile))
    .filter(isUseful);
  return rankedBy(useful, (buy) => bareSheet(war, buy).points).find((buy) => isServed(war, team, buy));
}

/** The next thing worth doing at a Base. With `isChoosy`, only what is worth the action that entering costs. */
export function nextService(war: War, team: Team, isChoosy = false): Command | undefined {
  const recruit: Command = { type: 'recruit' };
  if (team.units.length > team.crews.length && isServed(war, team, recruit)) return recruit;
  const isShaken = team.crews.some(({ pilot }) => Math.min(pilot.health, pilot.mind) <= SHAKEN);
  const isWanted = (care: Command) =>
    !isChoosy ||
    (care.type === 'repair' ? team.units.some(({ id, damage }) => id === care.unit && damage > 1) : isShaken);
  return careFor(war, team).find(isWanted) ?? bestPurchase(war, team);
}
