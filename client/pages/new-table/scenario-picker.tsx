import { useEffect, useRef } from 'react';
import type { Menu, ScenarioSummary } from '#shared/protocol/responses';
import { BattlefieldPlan } from '../battlefield-plan';
import { factsOf, scenarioGroups } from '../scenario-groups';

interface ScenarioPickerProps {
  menu: Menu;
  picked: ScenarioSummary;
  onPick(scenario: ScenarioSummary): void;
}

export function ScenarioPicker({ menu, picked, onPick }: ScenarioPickerProps) {
  const list = useRef<HTMLDivElement>(null);
  // A link may have picked one that is far down the list.
  useEffect(() => {
    const card = list.current?.querySelector<HTMLElement>('label:has(:checked)');
    if (card) list.current?.scrollTo({ top: card.offsetTop - list.current.clientHeight / 3 });
  }, []);
  return (
    <div ref={list} className="scenario-picker stack" role="radiogroup" aria-label="Scenario">
      {scenarioGroups(menu).map(({ heading, scenarios }) => (
        <fieldset key={heading} className="stack tight">
          <legend>{heading}</legend>
          {scenarios.map((scenario) => (
            <label key={scenario.id} className="card">
              <BattlefieldPlan plan={scenario.plan} />
              <span className="field grow">
                <strong>{scenario.name}</strong>
                <span className="quiet small">{factsOf(scenario)}</span>
              </span>
              <input
                type="radio"
                name="scenario"
                checked={scenario.id === picked.id}
                onChange={() => onPick(scenario)}
              />
            </label>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
