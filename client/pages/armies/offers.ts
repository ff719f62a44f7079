import { useMemo } from 'react';
import { isRefusal } from '#shared/engine/refusal';
import type { Army } from '#shared/formats/army';
import type { Theatre } from '#shared/formats/map';
import { isArmy } from '#shared/protocol/hangar';
import { writtenPick } from '#shared/protocol/lobby';
import type { ArmyPick } from '#shared/protocol/requests';
import type { Pricing } from '#shared/skirmish/armies/bill';
import { musterArmy, whyUnfit, type Leave } from '#shared/skirmish/armies/roster';
import type { Content } from '#shared/skirmish/armies/sheet';
import type { UnitSheet } from '#shared/skirmish/terms';
import { useHangar } from '../../hangar/store';

/** Every army that this player could bring: their own, then the stock ones. */
export interface Shelf {
  armies: { pick: ArmyPick; army: Army }[];
  content: Content;
}

/** The hangar must have loaded. */
export function useShelf(): Shelf {
  const items = useHangar((hangar) => hangar.items);
  const stock = useHangar((hangar) => hangar.stock);
  return useMemo(() => {
    const own = items.flatMap(({ id, file }) => (isArmy(file) ? { pick: { hangar: id }, army: file } : []));
    return { armies: [...own, ...[...stock.armies].map(([pick, army]) => ({ pick, army }))], content: stock };
  }, [items, stock]);
}

export const isOwn = (pick: ArmyPick | null | undefined): pick is { hangar: string } =>
  typeof pick === 'object' && pick !== null && 'hangar' in pick;

export const keyOf = (pick: ArmyPick): string =>
  typeof pick === 'string' ? pick : isOwn(pick) ? `hangar:${pick.hangar}` : 'scenario:own';

/** The shelf, with the army that a scenario holds whole for one side. */
export const shelfWith = (shelf: Shelf, written: Army | string | null | undefined): Shelf =>
  written && typeof written !== 'string'
    ? { ...shelf, armies: [{ pick: writtenPick(written), army: written }, ...shelf.armies] }
    : shelf;

/** What a side's army is held to. */
export interface Bounds extends Pricing {
  limit: number;
  /** Undefined where it may have to fight in several. */
  theatre?: Theatre | undefined;
}

export interface Offer extends Pick<Army, 'name' | 'faction'> {
  pick: ArmyPick;
  /** The limit that it was built for. */
  builtFor: number;
  points: number;
  sheets: UnitSheet[];
  needs: Leave[];
  /** Why it cannot be taken: in a few words, and in the referee's own. */
  barred: { briefly: string; reasons: string[] } | null;
}

/** The server checks again with the same functions; this is so that nobody has to ask it to find out. */
export function offerOf({ pick, army }: Shelf['armies'][number], content: Content, bounds: Bounds): Offer {
  const { limit, theatre } = bounds;
  const about = { pick, name: army.name, faction: army.faction, builtFor: army.limit };
  const roster = musterArmy({ ...army, limit }, content, bounds);
  if (isRefusal(roster)) {
    return { ...about, points: 0, sheets: [], needs: [], barred: { briefly: 'illegal', reasons: [roster.refused] } };
  }
  const { points, sheets, needs, problems } = roster;
  const unfit = theatre && whyUnfit(sheets, theatre);
  const reasons = [unfit ?? [], problems].flat();
  const briefly = unfit ? 'unfit for this theatre' : points > limit ? `${points - limit} over the limit` : 'illegal';
  return { ...about, points, sheets, needs, barred: reasons.length > 0 ? { briefly, reasons } : null };
}

export const offersFrom = ({ armies, content }: Shelf, bounds: Bounds): Offer[] =>
  armies.map((entry) => offerOf(entry, content, bounds));

export const offerFor = (offers: Offer[], pick: ArmyPick | null | undefined): Offer | undefined =>
  pick ? offers.find((offer) => keyOf(offer.pick) === keyOf(pick)) : undefined;
