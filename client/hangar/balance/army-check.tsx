import { useMemo, useState } from 'react';
import { present } from '#shared/engine/present';
import type { Army } from '#shared/formats/army';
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

/** An army of the hangar against any other, whatever each costs. */
export function ArmyCheck({ id, army }: { id: string; army: Army }) {
  const [shelf, scenarios] = [useShelf(), useTwoSidedScenarios()];
  const [place, setPlace] = useState(FIRST_SCENARIO);
  const [wanted, setWanted] = useState<ArmyPick>();
  const { pick, scenario } = present(scenarios.find((each) => keyOf(each.pick) === place) ?? scenarios[0], 'a scenario');

  const [{ theatre }, { fragileDiscount }] = [scenario.map.table, scenario.options];
  const offers = useMemo(
    () =>
      shelf.armies.map((entry) =>
        offerOf(entry, shelf.content, { limit: Math.max(army.limit, entry.army.limit), theatre, fragileDiscount }),
      ),
    [army, shelf, theatre, fragileDiscount],
  );
  const mine = present(offerFor(offers, { hangar: id }), 'the army');
  const rival = offerFor(offers, wanted) ?? dealtFrom(offers, mine.points, [mine]);
  const barred = mine.barred ? mine : rival?.barred && rival;

  return (
    <CheckForm
      about={`The computer plays this army (${mine.points} points) against another many times. They change sides after every game.`}
      contest={rival && !barred ? { scenario: pick, armies: [mine.pick, rival.pick] } : null}
      objection={barred && <WhyBarred offer={barred} />}
    >
      <ArmySelect label="Against" offers={offers} picked={rival} otherwise="None fits" onPick={(offer) => setWanted(offer.pick)} />
      <Pick
        label="Scenario"
        options={scenarios.map((each) => [each.scenario.name, keyOf(each.pick)])}
        value={keyOf(pick)}
        onChange={setPlace}
      />
    </CheckForm>
  );
}
