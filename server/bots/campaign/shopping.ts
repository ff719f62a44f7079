import { priceOf } from '#shared/campaign/bases/buying';
import { RECRUIT_PRICE } from '#shared/campaign/bases/services';
import type { Command } from '#shared/campaign/commands';
import { bareSheet, isSuit } from '#shared/campaign/sheets';
import { ALL_TILES, groundAt } from '#shared/campaign/tiles';
import { sideOf, type Team, type War } from '#shared/campaign/war';
import { bestBy, unique } from '#shared/engine/collections';
import { whyUnfit } from '#shared/skirmish/armies/roster';
import { careFor, isServed, purchasesFor } from './options';

/** A pilot this low on either track is worth a visit to a Base. */
const SHAKEN = 0;

/** The dearest suit that can fight anywhere on the map, if that leaves enough for a pilot to fly it. */
function bestPurchase(war: War, team: Team): Command | undefined {
  const theatres = unique(ALL_TILES.map((tile) => groundAt(war.terms.map, tile).theatre));
  const budget = sideOf(war, team.seat).requisition - (team.crews.length > team.units.length ? 0 : RECRUIT_PRICE);
  const useful = purchasesFor(war, team).filter(
    (buy) => priceOf(war, buy.line) <= budget && isSuit(war, buy) && !theatres.some((theatre) => whyUnfit([bareSheet(war, buy)], theatre)),
  );
  return bestBy(useful, (buy) => bareSheet(war, buy).points);
}

/** The next thing worth doing at a Base. With `isChoosy`, only what is worth the action that entering costs. */
export function nextService(war: War, team: Team, isChoosy = false): Command | undefined {
  const recruit: Command = { type: 'recruit' };
  if (team.units.length > team.crews.length && isServed(war, team, recruit)) return recruit;
  const isShaken = team.crews.some(({ pilot }) => Math.min(pilot.health, pilot.mind) <= SHAKEN);
  const isWanted = (care: Command) =>
    !isChoosy || (care.type === 'repair' ? team.units.some(({ id, damage }) => id === care.unit && damage > 1) : isShaken);
  return careFor(war, team).find(isWanted) ?? bestPurchase(war, team);
}
