import type { SeatInfo } from '#shared/protocol/messages';
import type { Battle } from '#shared/skirmish/battle';
import { choiceOf, CONDITIONS, isDefault, SETTINGS, settingsIn, THEATRE_NAMES } from '#shared/skirmish/setup/settings';
import type { Choice, SettingId } from '#shared/skirmish/setup/settings';
import { teamsOf } from '#shared/skirmish/teams';
import type { Terms } from '#shared/skirmish/terms';
import { aimOf } from '#shared/skirmish/victory/aim';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { SideMark } from '../../ui/side-mark';
import { teamLabel } from '../../ui/team-label';
import { isUnusual, sheetsOf, UnitList } from './unit-list';
import './briefing.css';

/** Empty where nobody is seated, as on a scenario's page. */
type Seats = Pick<SeatInfo, 'name'>[];

function Sides({ terms, seats }: { terms: Terms; seats: Seats }) {
  return teamsOf(terms).map((allies, team) => (
    <ul key={team} className={allies.length > 1 ? 'allies' : undefined}>
      {allies.length > 1 && <li className="quiet small">{teamLabel(terms, team)}</li>}
      {allies.map((seat) => (
        <li key={seat}>
          <SideMark seat={seat} /> {terms.forces[seat]?.name}{' '}
          {seats[seat] && <bdi className="quiet">{seats[seat].name ?? 'open seat'}</bdi>}
        </li>
      ))}
    </ul>
  ));
}

function UnusualUnits({ terms }: { terms: Terms }) {
  const bySeat = terms.forces.map((_, seat) => sheetsOf(terms, seat).filter(isUnusual));
  if (bySeat.flat().length === 0) return null;
  return (
    <div className="stack tight across">
      <h3 className="warning">Custom units</h3>
      {bySeat.map((sheets, seat) => sheets.length > 0 && <UnitList key={seat} sheets={sheets} seat={seat} />)}
    </div>
  );
}

function SettingLine({ id, value, rolled }: { id: SettingId; value: Choice['value']; rolled?: boolean }) {
  const { name, means } = choiceOf(id, value);
  return (
    <li>
      {SETTINGS[id].name}: <strong>{name}</strong>
      {rolled && ' (rolled)'} <span className="quiet small">{means}</span>
    </li>
  );
}

interface BriefingProps {
  /** In a lobby, no conditions have been rolled yet. */
  battle: Pick<Battle, 'terms'> & Partial<Pick<Battle, 'conditions'>>;
  seats: Seats;
  /** Whether even the settings that are at their defaults start unfolded. */
  inFull?: boolean;
  /** For a page that lists the armies itself. */
  withoutSides?: boolean;
}

/** All that was agreed for a battle. */
export function Briefing({ battle: { terms, conditions }, seats, inFull, withoutSides }: BriefingProps) {
  const { field, options } = terms;
  const gameType = GAME_TYPES[terms.gameType];
  const settings = settingsIn(field.theatre);
  const rules = settings.filter((id) => SETTINGS[id].kind !== 'condition');
  const [changed, usual] = [false, true].map((wanted) =>
    rules.flatMap((id) =>
      isDefault(id, options[id]) === wanted ? <SettingLine key={id} id={id} value={options[id]} /> : [],
    ),
  );
  return (
    <div className="briefing">
      {!!changed?.length && (
        <div className="stack tight across">
          <h3 className="warning">Changed from the usual rules</h3>
          <ul className="settings">{changed}</ul>
        </div>
      )}
      {terms.briefing && <p className="across">{terms.briefing}</p>}
      <div className="stack tight">
        <h3>{gameType.name}</h3>
        <p>{aimOf(terms)}</p>
        {!withoutSides && <Sides terms={terms} seats={seats} />}
      </div>
      <div className="stack tight">
        <h3>Conditions</h3>
        <ul className="settings">
          <li>
            {THEATRE_NAMES[field.theatre]}: <strong>{field.name}</strong>, {field.width} × {field.depth}″
          </li>
          {CONDITIONS.filter((id) => settings.includes(id)).map((id) => (
            <SettingLine
              key={id}
              id={id}
              value={(conditions ?? options)[id]}
              rolled={conditions && options[id] === 'rolled'}
            />
          ))}
        </ul>
      </div>
      {!withoutSides && <UnusualUnits terms={terms} />}
      {!!usual?.length && (
        <details className="across" open={inFull}>
          <summary>{changed?.length ? 'The other rules are as usual' : 'Every rule is as usual'}</summary>
          <ul className="settings">{usual}</ul>
        </details>
      )}
    </div>
  );
}
