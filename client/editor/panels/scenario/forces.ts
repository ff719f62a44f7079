import { sum, unique } from '#shared/engine/collections';
import type { Theatre } from '#shared/formats/map';
import type { ScenarioSide, ScenarioWithMap } from '#shared/formats/scenario';
import { writtenPick } from '#shared/protocol/lobby';
import { choicesIn, CONDITIONS } from '#shared/skirmish/setup/settings';
import { isSame } from '../../../hangar/same';
import { isOwn, offerOf, offersFrom, type Offer, type Shelf } from '../../../pages/armies/offers';
import { dealtFrom } from '../../../pages/new-table/dealing';
import { sharedOut } from '../../../pages/new-table/limits';

/** The shelf's entry for a side's army. A stock army that this server lacks has none. */
function entryOf({ army }: ScenarioSide, { armies }: Shelf): Shelf['armies'][number] | undefined {
  if (typeof army === 'string') return armies.find(({ pick }) => pick === army);
  return armies.find((entry) => isOwn(entry.pick) && isSame(entry.army, army)) ?? { pick: writtenPick(army), army };
}

const limitOf = (side: ScenarioSide, shelf: Shelf): number => side.limit ?? entryOf(side, shelf)?.army.limit ?? 1;

/** What the teams' limits add up to. There is only one figure if they are equal. */
export function teamLimitsOf({ sides }: ScenarioWithMap, shelf: Shelf): number[] {
  const teamOf = (side: ScenarioSide) => (side.team ? sides.filter(({ team }) => team === side.team) : [side]);
  return unique(sides.map((side) => sum(teamOf(side).map((ally) => limitOf(ally, shelf)))));
}

export const boundsFor = ({ map, options }: ScenarioWithMap, side: ScenarioSide, shelf: Shelf) => ({
  limit: limitOf(side, shelf),
  theatre: map.table.theatre,
  fragileDiscount: options.fragileDiscount,
});

export function takenBy(scenario: ScenarioWithMap, side: ScenarioSide, shelf: Shelf): Offer | undefined {
  const entry = entryOf(side, shelf);
  return entry && offerOf(entry, shelf.content, boundsFor(scenario, side, shelf));
}

/** The side keeps its limit, loses its placed units, and the table gains any setting that the army needs. */
export function withArmy(scenario: ScenarioWithMap, seat: number, offer: Offer, shelf: Shelf): ScenarioWithMap {
  const { pick, needs } = offer;
  const army = typeof pick === 'string' ? pick : shelf.armies.find((each) => each.pick === pick)?.army;
  if (!army) return scenario;
  return {
    ...scenario,
    options: { ...scenario.options, ...Object.fromEntries(needs.map((id) => [id, true])) },
    sides: scenario.sides.map((side, each) =>
      each === seat ? { ...side, army, limit: limitOf(side, shelf), placed: undefined } : side,
    ),
  };
}

/** Deals another army to each side whose own is only a stock suggestion, and no longer suits it. */
export function redealt(scenario: ScenarioWithMap, shelf: Shelf, suits: (taken: Offer, seat: number) => boolean) {
  const stock = { ...shelf, armies: shelf.armies.filter(({ pick }) => !isOwn(pick)) };
  return scenario.sides.reduce((soFar, side, seat) => {
    const taken = takenBy(soFar, side, shelf);
    const isChosen = typeof side.army !== 'string' || side.fixed || side.placed?.length;
    if (isChosen || (taken && !taken.barred && suits(taken, seat))) return soFar;
    const bounds = boundsFor(soFar, side, shelf);
    const rivals = soFar.sides.toSpliced(seat, 1).flatMap((rival) => takenBy(soFar, rival, shelf) ?? []);
    const dealt = dealtFrom(offersFrom(stock, bounds), bounds.limit, rivals);
    return dealt ? withArmy(soFar, seat, dealt, shelf) : soFar;
  }, scenario);
}

/** Gives every team this limit, shared evenly among its sides. */
export function withLimit(scenario: ScenarioWithMap, limit: number, shelf: Shelf): ScenarioWithMap {
  const shares = sharedOut(
    scenario.sides.map(({ team }) => team ?? null),
    limit,
  ).map((share) => Math.max(1, share));
  const sides = scenario.sides.map((side, seat) => ({ ...side, limit: shares[seat] }));
  const before = scenario.sides.map((side) => limitOf(side, shelf));
  return redealt({ ...scenario, sides }, shelf, (_, seat) => before[seat] === shares[seat]);
}

/** Conditions and suggested armies that cannot be had in the new theatre give way to ones that can. */
export function withTheatre(scenario: ScenarioWithMap, theatre: Theatre, shelf: Shelf): ScenarioWithMap {
  const { map, options } = scenario;
  const mended = CONDITIONS.map((id) => {
    const allowed = choicesIn(theatre, id).map(({ value }) => value);
    return [id, allowed.includes(options[id]) ? options[id] : allowed[0]];
  });
  const table = { ...map.table, theatre };
  const moved = { ...scenario, map: { ...map, table }, options: { ...options, ...Object.fromEntries(mended) } };
  return redealt(moved, shelf, () => true);
}
