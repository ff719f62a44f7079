import { lazy, Suspense, useState } from 'react';
import type { Seat } from '#shared/engine/game';
import { listed } from '#shared/skirmish/figures';
import type { Terms, UnitSheet } from '#shared/skirmish/terms';
import { markOf, pilotOf } from '../../hangar/preview/sheet-facts';
import { SideMark } from '../../ui/side-mark';
import './unit-list.css';

const StatCard = lazy(async () => ({ default: (await import('../../hangar/preview/stat-card')).StatCard }));

export const sheetsOf = ({ forces, sheets }: Terms, seat: Seat): UnitSheet[] =>
  forces[seat]?.units.flatMap((id) => sheets[id] ?? []) ?? [];

/** Whether an opponent who knows the stock profiles could still be surprised by it. */
export const isUnusual = ({ profile, manual, pilot }: UnitSheet): boolean =>
  Boolean(profile.custom ?? manual?.length) || (pilot.health ?? pilot.mind) !== undefined;

function UnitLine({ sheet, seat }: { sheet: UnitSheet; seat: Seat | null }) {
  const [open, setOpen] = useState(false);
  const { name, profile, manual, points } = sheet;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className="grow">
          <SideMark seat={seat} /> <bdi>{name}</bdi>{' '}
          {!name.startsWith(profile.name) && <bdi className="quiet small">{profile.name}</bdi>}{' '}
          {profile.custom && <span className="custom-mark">{markOf(sheet)}</span>}
          {sheet.pilot.rank && <bdi className="own-line quiet small">{pilotOf(sheet)}</bdi>}
          {manual && (
            <span className="own-line warning small">
              Manual, for the players to apply: <bdi>{listed(manual.map((ability) => ability.name))}</bdi>
            </span>
          )}
        </span>
        <span className="quiet">{points}</span>
      </summary>
      <Suspense fallback={<p className="quiet">Loading the sheet…</p>}>{open && <StatCard sheet={sheet} />}</Suspense>
    </details>
  );
}

/** Each unit unfolds to its whole sheet. With a seat, each also bears that side's mark. */
export function UnitList({ sheets, seat = null }: { sheets: UnitSheet[]; seat?: Seat | null }) {
  return (
    <ul className="unit-list">
      {sheets.map((sheet) => (
        <li key={sheet.name}>
          <UnitLine sheet={sheet} seat={seat} />
        </li>
      ))}
    </ul>
  );
}
