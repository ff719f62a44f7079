import { Crosshair, X } from 'lucide-react';
import type { Unit } from '#shared/skirmish/battle';
import { abilitiesOf } from '#shared/skirmish/hooks/ask';
import { typeOf } from '#shared/skirmish/types/all';
import { canTakeAim, isFielded, sheetOf } from '#shared/skirmish/units';
import { select } from '../../battle/focus';
import { useWholeBattle } from '../../battle/stage';
import { camera } from '../../table/camera';
import { SideMark } from '../../ui/side-mark';
import { Term } from '../../ui/term';
import { IconButton } from '../../ui/icon-button';
import { tokensOf } from '../unit-tokens';
import { WeatherDice } from '../weather-dice';
import { Actions, Waiting } from './actions';
import { Enemies } from './enemies';
import { Character, ManualAbilities, Origin } from './particulars';
import { GroupStats, Locations, Stats } from './stats';
import { Weapons } from './weapons';

export function UnitSheet({ unit }: { unit: Unit }) {
  const battle = useWholeBattle();
  const sheet = sheetOf(battle, unit);
  const { pilot, profile, group } = sheet;
  // In a campaign, a unit goes by its pilot's name.
  const aside = sheet.name === pilot.name ? profile.name : !pilot.rank && !unit.replacementPilot && pilot.name;
  const type = typeOf(battle, unit);
  const tokens = tokensOf(battle, unit);
  return (
    <section className="panel scrolls sheet" aria-label="Stat sheet" data-side={unit.seat}>
      <div className="row tight">
        <SideMark seat={unit.seat} />
        <h2 className="grow">
          {sheet.name} {aside && <span className="quiet small">{aside}</span>}
        </h2>
        {isFielded(unit) && (
          <IconButton icon={Crosshair} label="Centre on it" onClick={() => camera.lookAt(unit.pose)} />
        )}
        <IconButton icon={X} label="Back to all units" hotkey="Esc" onClick={() => select(null)} />
      </div>
      <Character unit={unit} sheet={sheet} />
      {canTakeAim(battle, unit) ? <Actions unit={unit} /> : <Waiting unit={unit} />}
      <Stats unit={unit} />
      <Locations unit={unit} sheet={sheet} />
      {group !== null && <GroupStats unit={unit} group={group} />}
      <p className="row small chips">
        <Term means={type.summary}>
          <b>{type.name}</b>
        </Term>
        <Origin sheet={sheet} />
        {tokens.map(({ icon: Icon, name, means, tone }, index) => (
          <span key={index} className={tone}>
            <Term means={means}>
              <Icon size={12} /> {name}
            </Term>
          </span>
        ))}
        {abilitiesOf(battle, unit)
          .filter(({ rule }) => rule.name !== type.name && !tokens.some(({ name }) => name === rule.name))
          .map(({ rule }) => (
            <Term key={rule.id} means={rule.summary}>
              {rule.name}
            </Term>
          ))}
        {profile.derived.length > 0 && (
          <span className="quiet">
            <Term means={`Worked out by the book’s creation guide, as it gives none: ${profile.derived.join(', ')}.`}>
              Derived
            </Term>
          </span>
        )}
      </p>
      <ManualAbilities sheet={sheet} />
      <WeatherDice seat={unit.seat} />
      <Weapons unit={unit} />
      <Enemies unit={unit} />
      <p className="quiet small">
        {type.name}: {type.summary}
      </p>
    </section>
  );
}
