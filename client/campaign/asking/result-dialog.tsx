import { useState } from 'react';
import { combatantsOf } from '#shared/campaign/battles/forces';
import { blankReport } from '#shared/campaign/battles/report';
import type { Outcome, Report } from '#shared/campaign/commands';
import { sheetOf } from '#shared/campaign/sheets';
import { type Clash, type Id, sideName, type War } from '#shared/campaign/war';
import { present } from '#shared/engine/present';
import { MotionForm } from '../../session/hud/motion-form';
import { Dialog } from '../../ui/dialog';
import { Pick } from '../../ui/fields';
import { SideMark } from '../../ui/side-mark';
import { useWar } from '../presenter';
import { OutcomeFields } from './outcome-fields';

function Form({ war, clash }: { war: War; clash: Clash }) {
  const [report, setReport] = useState(() => blankReport(war));
  /** By the unit that was destroyed, the unit that did it. */
  const [killers, setKillers] = useState<Record<Id, Id | undefined>>({});
  const fighters = clash.forces.flatMap((force) => combatantsOf(war, force));
  const outcomeOf = (id: Id) =>
    present(
      report.outcomes.find(({ unit }) => unit === id),
      'an outcome',
    );
  const change = (id: Id, changes: Partial<Outcome>) =>
    setReport({
      ...report,
      outcomes: report.outcomes.map((each) => (each.unit === id ? { ...each, ...changes } : each)),
    });

  const killsOf = (id: Id) =>
    fighters
      .filter(({ unit }) => killers[unit.id] === id && outcomeOf(unit.id).fate === 'destroyed')
      .map(({ crew: { pilot } }) => ({ name: pilot.name, rank: pilot.rank }));
  const typed: Report = {
    ...report,
    outcomes: report.outcomes.map((outcome) => ({ ...outcome, kills: killsOf(outcome.unit) })),
  };

  return (
    <MotionForm motion={{ type: 'amend', amendment: { type: 'result', report: typed } }} deed="use this result">
      <p className="quiet">
        For a battle fought on a real table. Each unit starts here as it went in. EXP is worked out for you.
      </p>
      <Pick
        label="Winner"
        options={[['A draw', null], ...clash.forces.map(({ seat }) => [sideName(war, seat), seat] as const)]}
        value={report.winner}
        onChange={(winner) => setReport({ ...report, winner })}
      />
      {fighters.map(({ team, unit, crew }) => {
        const [sheet, outcome] = [sheetOf(war, team, unit), outcomeOf(unit.id)];
        const foes = fighters.filter((other) => other.team.seat !== team.seat);
        return (
          <fieldset key={unit.id} className="outcome" aria-label={crew.pilot.name}>
            <strong>
              <SideMark seat={team.seat} /> <bdi>{crew.pilot.name}</bdi> <bdi className="quiet small">{sheet.name}</bdi>
            </strong>
            <OutcomeFields
              sheet={sheet}
              outcome={outcome}
              asksMorale={war.terms.options.carriesMorale}
              onChange={(changes) => change(unit.id, changes)}
            >
              <Pick<Id | undefined>
                label="Destroyed by"
                options={[['Nobody', undefined], ...foes.map((foe) => [foe.crew.pilot.name, foe.unit.id] as const)]}
                value={killers[unit.id]}
                onChange={(killer) => setKillers({ ...killers, [unit.id]: killer })}
              />
            </OutcomeFields>
          </fieldset>
        );
      })}
    </MotionForm>
  );
}

export function TypedResultDialog({ onClose }: { onClose(): void }) {
  const war = useWar();
  return (
    <Dialog title="Type in a result" wide onClose={onClose}>
      {war.clash?.gameType ? <Form key={war.clash.number} war={war} clash={war.clash} /> : <p>That battle is over.</p>}
    </Dialog>
  );
}
