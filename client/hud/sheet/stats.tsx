import type { ReactNode } from 'react';
import { SHIELDS } from '#shared/skirmish/attack/shields';
import type { HitLocation, Unit } from '#shared/skirmish/battle';
import { armourAt, integrityAt, LOCATION_NAMES, LOCATION_TABLE } from '#shared/skirmish/damage/locations';
import { poolInWords } from '#shared/skirmish/figures';
import { groupOf, moraleIntegrity } from '#shared/skirmish/morale/groups';
import { speedOf } from '#shared/skirmish/movement/speed';
import { MORALE_NAMES } from '#shared/skirmish/narration';
import { pointsIn } from '#shared/skirmish/orders/command-points';
import type { Sheet } from '#shared/skirmish/terms';
import { passengersOf } from '#shared/skirmish/transport/berths';
import { typeOf } from '#shared/skirmish/types/all';
import { sheetOf, sideOf } from '#shared/skirmish/units';
import { bombLoadsOn } from '#shared/skirmish/weapons';
import { useWholeBattle } from '../../battle/stage';
import { Term } from '../../ui/term';
import { GLOSSARY, MORALE_MEANS } from '../glossary';

const USUAL_ACTIONS = 2;

function Stat({ name, means, wide, children }: { name: string; means: string; wide?: boolean; children: ReactNode }) {
  return (
    <div data-wide={wide}>
      <dt>
        <Term means={means}>{name}</Term>
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

function Crew({ unit }: { unit: Unit }) {
  return (
    <>
      <Stat name="Morale" means={MORALE_MEANS[unit.morale]}>
        {MORALE_NAMES[unit.morale]}
      </Stat>
      <Stat name="Health" means={GLOSSARY.health}>
        {unit.pilotDead ? 'dead' : unit.health.now}
      </Stat>
      <Stat name="Mind" means={GLOSSARY.mind}>
        {unit.mind.now}
      </Stat>
    </>
  );
}

export function Stats({ unit }: { unit: Unit }) {
  const battle = useWholeBattle();
  const [sheet, { isSuit, crewed }] = [sheetOf(battle, unit), typeOf(battle, unit)];
  const { boost, flank, actions, transport, launcher } = sheet;
  const shield = sheet.shield && SHIELDS[sheet.shield];
  const isSwarm = sheet.type === 'swarm';
  // An escape craft has no pilot until one bails out in it.
  const isStowed = sheet.parent !== null && unit.status === 'aboard';
  return (
    <dl className="stats">
      <Stat name={isSwarm ? 'Funnels' : 'Integrity'} means={isSwarm ? GLOSSARY.funnels : GLOSSARY.integrity}>
        {unit.integrity} of {sheet.integrity}
      </Stat>
      <Stat name="Armour" means={GLOSSARY.armour}>
        {poolInWords(sheet.armour)}
      </Stat>
      {(shield || isSuit) && (
        <Stat name="Shield" means={`${GLOSSARY.shield} In brackets is its own Integrity.`}>
          {!shield ? 'none' : unit.shield > 0 ? `${poolInWords(shield)} (${unit.shield})` : 'broken'}
        </Stat>
      )}
      <Stat name="Move" means={isSuit ? GLOSSARY.move : GLOSSARY.plainMove}>
        {speedOf(battle, unit, 'move').inches}″
      </Stat>
      {(boost !== null || isSuit) && (
        <Stat name="Boost" means={GLOSSARY.boost}>
          {boost === null ? 'none' : `${speedOf(battle, unit, 'boost').inches}″`}
        </Stat>
      )}
      {flank !== null && (
        <Stat name="Flank" means={GLOSSARY.flank}>
          {flank}″
        </Stat>
      )}
      {actions !== USUAL_ACTIONS && (
        <Stat name="Actions" means={GLOSSARY.actions}>
          {actions}
        </Stat>
      )}
      {transport > 0 && (
        <Stat name="Transport" means={GLOSSARY.transport}>
          {passengersOf(battle, unit).length + bombLoadsOn(sheet).length} of {transport}
        </Stat>
      )}
      <Stat name="Points" means={GLOSSARY.points}>
        {sheet.points}
      </Stat>
      {crewed && !isStowed && <Crew unit={unit} />}
      {launcher && (
        <Stat name="Launcher" means={GLOSSARY.launcher} wide>
          Holds {launcher.capacity}, Control {launcher.control}, Range {launcher.range}″
        </Stat>
      )}
    </dl>
  );
}

/** The faces of the die that land on a location. */
function facesFor(location: HitLocation): string {
  const [first, last] = [LOCATION_TABLE.indexOf(location) + 1, LOCATION_TABLE.lastIndexOf(location) + 1];
  return first === last ? `${first}` : `${first}–${last}`;
}

export function Locations({ unit, sheet }: { unit: Unit; sheet: Sheet }) {
  const { locations } = sheet;
  if (!locations) return null;
  return (
    <table className="locations small">
      <thead>
        <tr>
          <th scope="col">
            <Term means={GLOSSARY.locations}>Location</Term>
          </th>
          <th scope="col">Armour</th>
          <th scope="col">Integrity</th>
        </tr>
      </thead>
      <tbody>
        {(Object.keys(LOCATION_NAMES) as HitLocation[]).map((location) => {
          const [left, { integrity }] = [
            integrityAt(unit, location),
            location === 'torso' ? sheet : locations[location],
          ];
          return (
            <tr key={location}>
              <th scope="row">
                {LOCATION_NAMES[location]} <span className="quiet">on {facesFor(location)}</span>
              </th>
              <td>{poolInWords(armourAt(sheet, location))}</td>
              <td className={left === 0 ? 'bad' : undefined}>{left === 0 ? 'wrecked' : `${left} of ${integrity}`}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function GroupStats({ unit, group }: { unit: Unit; group: string }) {
  const battle = useWholeBattle();
  return (
    <p className="row small chips">
      <Term means={GLOSSARY.group}>
        <b>{group}</b> {groupOf(battle, unit).length} left
      </Term>
      <Term means={GLOSSARY.groupMorale}>Morale +{moraleIntegrity(battle, unit)}</Term>
      <Term means={GLOSSARY.groupPoints}>{pointsIn(sideOf(battle, unit.seat), group)} CP</Term>
    </p>
  );
}
