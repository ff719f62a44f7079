import { Crosshair, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { SHIELDS } from '#shared/skirmish/attack/shields';
import type { Unit } from '#shared/skirmish/battle';
import { abilitiesOf } from '#shared/skirmish/hooks/ask';
import { MORALE_NAMES } from '#shared/skirmish/narration';
import type { Sheet } from '#shared/skirmish/terms';
import { isFielded, sheetOf } from '#shared/skirmish/units';
import { select } from '../../battle/focus';
import { useWholeBattle } from '../../battle/stage';
import { camera } from '../../table/camera';
import { SideMark } from '../../ui/side-mark';
import { Term } from '../../ui/term';
import { GLOSSARY, MORALE_MEANS } from '../glossary';
import { IconButton } from '../icon-button';
import { tokensOf } from '../tokens';
import { Actions, Waiting } from './actions';
import { Enemies } from './enemies';
import { Weapons } from './weapons';

function Stat({ name, means, children }: { name: string; means: string; children: ReactNode }) {
  return (
    <div>
      <dt>
        <Term means={means}>{name}</Term>
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

function Stats({ unit, sheet }: { unit: Unit; sheet: Sheet }) {
  const shield = sheet.shield && SHIELDS[sheet.shield];
  return (
    <dl className="stats">
      <Stat name="Integrity" means={GLOSSARY.integrity}>
        {unit.integrity} of {sheet.integrity}
      </Stat>
      <Stat name="Armour" means={GLOSSARY.armour}>
        {sheet.armour.dice}/{sheet.armour.on}+
      </Stat>
      <Stat name="Shield" means={`${GLOSSARY.shield} In brackets is its own Integrity.`}>
        {!shield ? 'none' : unit.shield > 0 ? `${shield.dice}/${shield.on}+ (${unit.shield})` : 'broken'}
      </Stat>
      <Stat name="Move" means={GLOSSARY.move}>
        {sheet.move}″
      </Stat>
      <Stat name="Boost" means={GLOSSARY.boost}>
        {sheet.boost === null ? 'none' : `${sheet.boost}″`}
      </Stat>
      <Stat name="Points" means={GLOSSARY.points}>
        {sheet.points}
      </Stat>
      <Stat name="Morale" means={MORALE_MEANS[unit.morale]}>
        {MORALE_NAMES[unit.morale]}
      </Stat>
      <Stat name="Health" means={GLOSSARY.health}>
        {unit.pilotDead ? 'dead' : unit.health.now}
      </Stat>
      <Stat name="Mind" means={GLOSSARY.mind}>
        {unit.mind.now}
      </Stat>
    </dl>
  );
}

export function UnitSheet({ unit }: { unit: Unit }) {
  const battle = useWholeBattle();
  const sheet = sheetOf(battle, unit);
  const { pilot, profile } = sheet;
  return (
    <section className="panel scrolls sheet" aria-label="Stat sheet" data-side={unit.seat}>
      <div className="row tight">
        <SideMark seat={unit.seat} />
        <h2 className="grow">
          {sheet.name} {pilot.name && !unit.replacementPilot && <span className="quiet small">{pilot.name}</span>}
        </h2>
        {isFielded(unit) && (
          <IconButton icon={Crosshair} label="Centre on it" onClick={() => camera.lookAt(unit.pose)} />
        )}
        <IconButton icon={X} label="Back to all units" hotkey="Esc" onClick={() => select(null)} />
      </div>
      {isFielded(unit) ? <Actions unit={unit} /> : <Waiting unit={unit} />}
      <Stats unit={unit} sheet={sheet} />
      <p className="row small chips">
        {tokensOf(battle, unit).map(({ icon: Icon, name, means, tone }, index) => (
          <span key={index} className={tone}>
            <Term means={means}>
              <Icon size={12} /> {name}
            </Term>
          </span>
        ))}
        {abilitiesOf(battle, unit).map(({ rule }) => (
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
      <Weapons unit={unit} />
      <Enemies unit={unit} />
    </section>
  );
}
