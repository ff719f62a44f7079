import { useEffect, useRef, useState } from 'react';
import { REPAIR_PRICE } from '#shared/campaign/bases/services';
import type { CampaignView } from '#shared/campaign/play';
import { isDamaged, pointsOf } from '#shared/campaign/sheets';
import { placeName } from '#shared/campaign/tiles';
import { type Crew, crewOf, type Id, type Machine, type Team, teamsAt } from '#shared/campaign/war';
import { counted } from '#shared/engine/words';
import { StatCard } from '../../hangar/preview/stat-card';
import { Dialog } from '../../ui/dialog';
import { SideMark } from '../../ui/side-mark';
import { openPilot, selectTeam } from '../focus';
import { OrderButton } from '../order-button';
import { useMyPrompt } from '../presenter';
import { conditionOf, MARKS } from './facts';
import { Renaming } from './renaming';
import { Services } from './services';

interface TeamProps {
  view: CampaignView;
  team: Team;
}

const low = (track: number) => (track <= 0 ? 'bad' : undefined);

function PilotLine({ crew: { id, pilot, morale } }: { crew: Crew }) {
  return (
    <p className="row tight small">
      <button className="name" onClick={() => openPilot(id)}>
        <bdi>{pilot.name}</bdi>
        {pilot.rank && ` ★${pilot.rank}`}
      </button>
      <span className={low(pilot.health)}>Health {pilot.health}</span>·
      <span className={low(pilot.mind)}>Mind {pilot.mind}</span>·<span>{pilot.exp} EXP</span>
      {morale !== 'steady' && <span className="warning">{morale}</span>}
    </p>
  );
}

/** Offered while either Team is in the Base that they share. */
function Transfers({ view, team, member }: TeamProps & { member: Id }) {
  const prompt = useMyPrompt();
  const here = prompt?.kind === 'base' && team.at ? teamsAt(view, team.at) : [];
  return here
    .filter((other) => other !== team && prompt?.kind === 'base' && [team.id, other.id].includes(prompt.team))
    .map(({ id, name }) => (
      <OrderButton key={id} command={{ type: 'transfer', member, to: id }}>
        To <bdi>{name}</bdi>
      </OrderButton>
    ));
}

function UnitLine({ view, team, unit, isInBase }: TeamProps & { unit: Machine; isInBase: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const [{ sheet, integrity, criticals }, crew] = [conditionOf(view, team, unit), crewOf(team, unit)];
  return (
    <li className="unit-line">
      <div className="row">
        <button className="name grow" onClick={() => setOpen(true)}>
          <bdi>{sheet.name}</bdi>
        </button>
        <span className={`small ${integrity < sheet.integrity ? 'warning' : 'quiet'}`}>
          Integrity {integrity}/{sheet.integrity}
        </span>
        <meter
          aria-hidden
          max={sheet.integrity}
          value={integrity}
          low={sheet.integrity / 2}
          high={sheet.integrity - 0.5}
          optimum={sheet.integrity}
        />
      </div>
      {criticals.length > 0 && <p className="small bad">Critical: {criticals.join(', ')}</p>}
      {crew ? <PilotLine crew={crew} /> : <p className="small warning">Unmanned, so it cannot fight.</p>}
      <div className="row tight small-buttons">
        {isInBase && isDamaged(unit) && (
          <OrderButton command={{ type: 'repair', unit: unit.id }}>Repair ({REPAIR_PRICE})</OrderButton>
        )}
        <Transfers view={view} team={team} member={unit.id} />
      </div>
      {isOpen && (
        <Dialog title="Unit" onClose={() => setOpen(false)}>
          <StatCard sheet={sheet} />
        </Dialog>
      )}
    </li>
  );
}

interface CardProps extends TeamProps {
  isOpen: boolean;
  /** It is the one that the player needs now, so the list scrolls to it. */
  isSought: boolean;
}

export function TeamCard({ view, team, isOpen, isSought }: CardProps) {
  const card = useRef<HTMLElement>(null);
  const prompt = useMyPrompt();
  const { id, seat, number, name, at, units, crews, marks } = team;
  const isInBase = prompt?.kind === 'base' && prompt.team === id;
  const damaged = units.filter(isDamaged).length;
  const unmanned = units.filter((unit) => !crewOf(team, unit)).length;
  useEffect(() => {
    if (isSought) card.current?.scrollIntoView({ block: 'nearest' });
  }, [isSought, isInBase]);
  return (
    <section ref={card} className="team-card" data-side={seat} aria-label={name}>
      <button aria-expanded={isOpen} onClick={() => selectTeam(isOpen ? null : id)}>
        <span className="grow">
          <strong>
            <SideMark seat={seat} /> {number} <bdi>{name}</bdi>
          </strong>
          <span className="small quiet">
            <bdi>{at ? placeName(view.terms.map, at) : 'Not yet placed'}</bdi> · {counted(units.length, 'unit')}
            {damaged > 0 && `, ${damaged} damaged`}
            {unmanned > 0 && `, ${unmanned} unmanned`} · {pointsOf(view, team)} points
          </span>
          {marks.length > 0 && <span className="small warning">{marks.map((mark) => MARKS[mark]).join('. ')}.</span>}
        </span>
      </button>
      {isOpen && (
        <div className="stack tight">
          {isInBase && <Services view={view} team={team} />}
          <ul>
            {units.map((unit) => (
              <UnitLine key={unit.id} {...{ view, team, unit, isInBase }} />
            ))}
            {crews
              .filter(({ unit }) => unit === null)
              .map((crew) => (
                <li key={crew.id} className="unit-line">
                  <span className="quiet small">Without a unit</span>
                  <PilotLine crew={crew} />
                  <div className="row tight small-buttons">
                    <Transfers view={view} team={team} member={crew.id} />
                  </div>
                </li>
              ))}
          </ul>
          <Renaming seat={seat} member={id} name={name} what="Team" />
        </div>
      )}
    </section>
  );
}
