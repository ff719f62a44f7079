import { useMemo, useState } from 'react';
import { present } from '#shared/engine/present';
import type { Army } from '#shared/formats/army';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import { isScenario } from '#shared/protocol/hangar';
import type { ArmyPick } from '#shared/protocol/requests';
import { ArmySelect, WhyBarred } from '../../pages/armies/army-select';
import { keyOf, offerFor, offerOf, useShelf } from '../../pages/armies/offers';
import { dealtFrom } from '../../pages/new-table/dealing';
import { FIRST_SCENARIO } from '../../pages/scenario-groups';
import { Pick } from '../../ui/fields';
import { useHangar } from '../state';
import { useStockScenarios } from '../stock-scenarios';
import { CheckForm } from './check-form';

function useTwoSidedScenarios() {
  const [items, stock] = [useHangar((hangar) => hangar.items), useStockScenarios()];
  return [
    ...items.flatMap(({ id, file }) => (isScenario(file) ? { pick: { hangar: id }, scenario: file } : [])),
    ...[...stock].map(([pick, scenario]) => ({ pick, scenario })),
  ].filter(({ scenario }) => scenario.sides.length === 2);
}

/** As at the server, two armies play under the larger of their limits. */
function useOffers(limit: number, { map, options: { fragileDiscount } }: ScenarioWithMap) {
  const { armies, content } = useShelf();
  const { theatre } = map.table;
  return useMemo(
    () =>
      armies.map((entry) =>
        offerOf(entry, content, { limit: Math.max(limit, entry.army.limit), theatre, fragileDiscount }),
      ),
    [armies, content, limit, theatre, fragileDiscount],
  );
}

/** An army of the hangar against any other, whatever each costs. */
export function ArmyCheck({ id, army }: { id: string; army: Army }) {
  const scenarios = useTwoSidedScenarios();
  const [place, setPlace] = useState(FIRST_SCENARIO);
  const [wanted, setWanted] = useState<ArmyPick>();
  const { pick, scenario } = present(
    scenarios.find((each) => keyOf(each.pick) === place) ?? scenarios[0],
    'a scenario',
  );

  const offers = useOffers(army.limit, scenario);
  const mine = present(offerFor(offers, { hangar: id }), 'the army');
  const rival = offerFor(offers, wanted) ?? dealtFrom(offers, mine.points, [mine]);
  const barred = mine.barred ? mine : rival?.barred && rival;

  return (
    <CheckForm
      about={`The computer plays this army (${mine.points} points) against another many times. They change sides after every game.`}
      contest={rival && !barred ? { scenario: pick, armies: [mine.pick, rival.pick] } : null}
      objection={barred && <WhyBarred offer={barred} />}
    >
      <ArmySelect
        label="Against"
        offers={offers}
        picked={rival}
        otherwise="None fits"
        onPick={(offer) => setWanted(offer.pick)}
      />
      <Pick
        label="Scenario"
        options={scenarios.map((each) => [each.scenario.name, keyOf(each.pick)])}
        value={keyOf(pick)}
        onChange={setPlace}
      />
    </CheckForm>
  );
}
