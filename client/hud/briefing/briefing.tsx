import type { SeatInfo } from '#shared/protocol/messages';
import type { Battle } from '#shared/skirmish/battle';
import { choiceOf, CONDITIONS, isDefault, SETTINGS, settingsIn, THEATRE_NAMES } from '#shared/skirmish/setup/settings';
import type { Choice, SettingId } from '#shared/skirmish/setup/settings';
import { teamsOf } from '#shared/skirmish/teams';
import type { Terms } from '#shared/skirmish/terms';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { SideMark } from '../../ui/side-mark';
import { teamLabel } from '../../ui/team-label';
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
  battle: Battle;
  seats: Seats;
  /** Whether even the settings that are at their defaults start unfolded. */
  inFull?: boolean;
}

/** All that was agreed for a battle. */
export function Briefing({ battle: { terms, conditions }, seats, inFull }: BriefingProps) {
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
        <p>{gameType.summary}</p>
        <Sides terms={terms} seats={seats} />
      </div>
      <div className="stack tight">
        <h3>Conditions</h3>
        <ul className="settings">
          <li>
            {THEATRE_NAMES[field.theatre]}: <strong>{field.name}</strong>, {field.width} × {field.depth}″
          </li>
          {CONDITIONS.filter((id) => settings.includes(id)).map((id) => (
            <SettingLine key={id} id={id} value={conditions[id]} rolled={options[id] === 'rolled'} />
          ))}
        </ul>
      </div>
      {!!usual?.length && (
        <details className="across" open={inFull}>
          <summary>{changed?.length ? 'The other rules are as usual' : 'Every rule is as usual'}</summary>
          <ul className="settings">{usual}</ul>
        </details>
      )}
    </div>
  );
}
