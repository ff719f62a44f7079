import type { ReactNode } from 'react';
import type { Sheet } from '#shared/skirmish/terms';
import { figuresOf, kindOf, markOf, pilotOf, rulesOf } from '../preview/sheet-facts';
import { TickRow, TrackRow } from './boxes';
import { chartRowsOf, crewTracksOf, damageTracksOf, moraleOf, usesOf } from './tracks';
import { WeaponTable } from './weapon-table';

function Damage({ sheet }: { sheet: Sheet }) {
  return (
    <div className="damage">
      <dl>
        {[...damageTracksOf(sheet), ...crewTracksOf(sheet)].map((track) => (
          <TrackRow key={track.name} track={track} />
        ))}
        <TickRow name="Morale" ticks={moraleOf(sheet)} />
        <TickRow name="Used" ticks={usesOf(sheet)} />
      </dl>
      <dl className="chart">
        {chartRowsOf(sheet).map(({ name, levels }) => (
          <TickRow key={name} name={name} ticks={levels} />
        ))}
      </dl>
    </div>
  );
}

export function PaperSheet({ sheet, number, children }: { sheet: Sheet; number?: number; children?: ReactNode }) {
  const [mark, pilot] = [markOf(sheet), pilotOf(sheet)];
  return (
    <article className="paper-sheet">
      <header>
        <div className="grow">
          <h3>
            {number && `${number}. `}
            {sheet.name}
          </h3>
          <p>{[kindOf(sheet), mark, pilot && `Pilot: ${pilot}`].filter(Boolean).join(' · ')}</p>
        </div>
        <dl className="figures">
          {[...figuresOf(sheet), ['Points', `${sheet.points}`]].map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </header>
      <Damage sheet={sheet} />
      {sheet.weapons.length > 0 && <WeaponTable weapons={sheet.weapons} />}
      <ul>
        {rulesOf(sheet).map(([name, summary], index) => (
          <li key={index}>
            <b>{name}.</b> {summary}
          </li>
        ))}
      </ul>
      {children}
    </article>
  );
}
