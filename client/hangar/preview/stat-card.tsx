import { counted } from '#shared/skirmish/figures';
import type { Sheet } from '#shared/skirmish/terms';
import { Term } from '../../ui/term';
import { Figures } from './figures';
import './preview.css';
import { kindOf, locationsOf, markOf, pilotOf, rulesOf, weaponFiguresOf, weaponTermsOf } from './sheet-facts';

/** A custom unit may set its own prices, so an opponent is shown them. */
function Weapons({ sheet: { weapons, profile } }: { sheet: Sheet }) {
  return (
    <ul aria-label="Weapons">
      {weapons.map((weapon, index) => (
        <li key={index}>
          <b>{weapon.name}</b>{' '}
          <span className="quiet small">
            {weapon.mount}
            {profile.custom && ` · ${counted(weapon.points, 'point')}`}
          </span>
          <p className="row quiet small">
            {weaponFiguresOf(weapon)}
            {weaponTermsOf(weapon).map(([name, means], place) => (
              <Term key={place} means={means}>
                {name}
              </Term>
            ))}
          </p>
        </li>
      ))}
    </ul>
  );
}

/** A unit's whole sheet, outside any battle. */
export function StatCard({ sheet }: { sheet: Sheet }) {
  const [mark, pilot, locations, rules] = [markOf(sheet), pilotOf(sheet), locationsOf(sheet), rulesOf(sheet)];
  return (
    <article className="stat-card" aria-label={`Stat card of ${sheet.name}`}>
      <div>
        <p className="title">
          <strong className="grow">
            {sheet.name} {mark && <span className="mark small">{mark}</span>}
          </strong>
          <b>{sheet.points} points</b>
        </p>
        <p className="quiet small">{kindOf(sheet)}</p>
        {pilot && <p className="small">Pilot: {pilot}</p>}
      </div>
      <Figures sheet={sheet} />
      {locations.length > 0 && (
        <ul aria-label="Locations" className="small">
          {locations.map(({ name, faces, armour, integrity }) => (
            <li key={name}>
              <b>{name}</b> <span className="quiet">on {faces}:</span> Integrity {integrity}, Armour {armour}
            </li>
          ))}
        </ul>
      )}
      {sheet.weapons.length > 0 && <Weapons sheet={sheet} />}
      {rules.length > 0 && (
        <ul aria-label="Abilities">
          {rules.map(([name, summary], index) => (
            <li key={index}>
              <b>{name}</b> <span className="quiet small">{summary}</span>
            </li>
          ))}
        </ul>
      )}
    </article>
  );
}
