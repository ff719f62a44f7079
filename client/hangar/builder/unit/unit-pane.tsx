import { useState } from 'react';
import { adviceOnUnit } from '#shared/skirmish/armies/checks';
import { changeUnit } from '#shared/skirmish/armies/editing/units';
import { StatCard } from '../../preview/stat-card';
import { type Editing, useBuilding } from '../building';
import { Pane } from '../pane';
import { PilotTab } from '../pilot/pilot-tab';
import { Remarks } from '../remarks';
import { Bill } from './bill';
import { LoadTab } from './load-tab';
import { PaintTab } from './paint-tab';
import { UnitTools } from './unit-tools';

const TABS = { Load: LoadTab, Pilot: PilotTab, 'Name and look': PaintTab };

export function UnitPane({ place }: { place: number }) {
  const { army, survey, content, edit } = useBuilding();
  const [tab, setTab] = useState<keyof typeof TABS>('Load');
  const line = survey.lines[place];
  if (!line) {
    return (
      <section className="builder-column" aria-label="Unit">
        <p className="builder-empty">
          Pick a profile to look it over, or add one to arm it, crew it and paint it here.
        </p>
      </section>
    );
  }

  const { unit, name, sheet, points, mended } = line;
  const profile = content.profiles.get(unit.profile);
  const ofGroup = survey.blocks.find(({ places }) => places.includes(place))?.problems ?? [];
  const advice = sheet && adviceOnUnit(sheet);
  const change: Editing['change'] = (changes, merge) =>
    edit(changeUnit(army, place, changes), merge && `${merge} ${place}`);
  const Tab = TABS[tab];
  const isEditable = sheet && profile && !mended;
  const remarks = (
    <Remarks label="About the unit" problems={[...line.problems, ...ofGroup]} notes={advice ? [advice] : []} />
  );

  return (
    <Pane
      label="Unit"
      subject={place}
      title={name}
      points={points}
      sheet={sheet}
      tools={<UnitTools place={place} />}
      aside={
        sheet && (
          <>
            <Bill line={line} />
            <StatCard sheet={sheet} />
          </>
        )
      }
      footer={isEditable && remarks}
    >
      {!isEditable && remarks}
      {mended && (
        <button className="primary" onClick={() => edit({ ...army, units: army.units.with(place, mended) })}>
          Mend the unit
        </button>
      )}
      {isEditable && (
        <>
          <div className="unit-tabs">
            {(Object.keys(TABS) as (keyof typeof TABS)[]).map((each) => (
              <button key={each} aria-pressed={each === tab} onClick={() => setTab(each)}>
                {each}
              </button>
            ))}
          </div>
          <Tab key={place} {...{ place, unit, profile, sheet, change }} />
        </>
      )}
    </Pane>
  );
}
