import { present } from '#shared/engine/present';
import type { Menu, ScenarioSummary } from '#shared/protocol/responses';
import { whyUnfit } from '#shared/skirmish/armies/roster';
import { isOwn, offerOf, offersFrom, type Shelf } from '../armies/offers';
import { FIRST_SCENARIO, scenarioGroups } from '../scenario-groups';
import { asWritten, type Choices } from './choices';
import { dealtFrom } from './dealing';
import { limitsAround } from './limits';

export interface Opening {
  scenario: ScenarioSummary;
  wishes: Choices;
  /** Says so if the link names an army or a scenario that is not there. */
  missing: string | null;
}

const NO_SUCH_ARMY = 'The army in this link is not in your hangar, so the table starts with stock armies.';
const NO_SUCH_SCENARIO = 'The scenario in this link is not in your hangar. Pick another.';

const boundsOf = ({ plan, asWritten: { options } }: ScenarioSummary, limit: number) => ({
  limit,
  theatre: plan.theatre,
  fragileDiscount: options.fragileDiscount,
});

/** How the form starts, given the scenario and the hangar army that its link may name. */
export function openingFor(menu: Menu, shelf: Shelf, search: URLSearchParams): Opening {
  const [scenarioId, ownId, armyId] = [search.get('scenario'), search.get('hangar'), search.get('army')];
  const own = menu.scenarios.find(({ id, inHangar }) => inHangar && id === ownId);
  if (own) return { scenario: own, wishes: asWritten(own), missing: null };

  const scenarios = scenarioGroups(menu).flatMap((group) => group.scenarios.filter(({ inHangar }) => !inHangar));
  const named = (name: string | null) => scenarios.find(({ id }) => id === name);
  const usual = present(named(scenarioId) ?? named(FIRST_SCENARIO), 'the first scenario');
  if (ownId) return { scenario: usual, wishes: asWritten(usual), missing: NO_SUCH_SCENARIO };
  const entry = shelf.armies.find(({ pick }) => isOwn(pick) && pick.hangar === armyId);
  if (!entry) return { scenario: usual, wishes: asWritten(usual), missing: armyId && NO_SUCH_ARMY };

  const mine = offerOf(entry, shelf.content, boundsOf(usual, entry.army.limit));
  const scenario = named(scenarioId) ?? scenarios.find(({ plan }) => !whyUnfit(mine.sheets, plan.theatre)) ?? usual;
  const written = asWritten(scenario);
  const limits = limitsAround(written.teams, 0, mine.builtFor);
  const taken = [mine];
  const others = limits.slice(1).map((limit) => {
    const points = (mine.points * limit) / mine.builtFor;
    const dealt = dealtFrom(offersFrom(shelf, boundsOf(scenario, limit)), points, taken);
    if (dealt) taken.push(dealt);
    return dealt?.pick ?? null;
  });
  return { scenario, wishes: { ...written, limits, armies: [mine.pick, ...others] }, missing: null };
}
