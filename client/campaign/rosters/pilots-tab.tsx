import type { CampaignView } from '#shared/campaign/play';
import { type Crew, sideName, sideOf, teamsOf } from '#shared/campaign/war';
import type { Seat } from '#shared/engine/game';
import { isRefusal } from '#shared/engine/refusal';
import { promoted } from '#shared/skirmish/characters/advancement';
import { slotsOf } from '#shared/skirmish/characters/ranks';
import { openPilot } from '../focus';
import { seatsInOrder } from './teams-tab';

function mayAdvance({ pilot }: Crew): boolean {
  const { traits, mods } = slotsOf(pilot);
  return !isRefusal(promoted(pilot)) || pilot.traits.length < traits || (pilot.mods?.length ?? 0) < mods;
}

function Roster({ name, crews, isFallen = false }: { name: string; crews: Crew[]; isFallen?: boolean }) {
  return (
    <table className="pilots small" aria-label={name}>
      <thead>
        <tr>
          {['Pilot', 'Rank', 'Battles', 'Kills', 'Wounds', 'EXP'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {crews.map((crew) => (
          <tr key={crew.id}>
            <th scope="row">
              <button className="name" onClick={() => openPilot(crew.id)}>
                <bdi>{crew.pilot.name}</bdi>
              </button>
            </th>
            <td>{crew.pilot.rank ?? '–'}</td>
            <td>{crew.record.battles.length}</td>
            <td>{crew.record.kills}</td>
            <td>{crew.record.wounds}</td>
            <td className={!isFallen && mayAdvance(crew) ? 'good' : undefined}>
              {crew.pilot.exp}
              {!isFallen && mayAdvance(crew) && <span title="Can advance"> ▲</span>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Side({ view, seat }: { view: CampaignView; seat: Seat }) {
  const [name, { fallen }] = [sideName(view, seat), sideOf(view, seat)];
  return (
    <div className="stack tight">
      <h3>{name}</h3>
      <Roster name={`Pilots of ${name}`} crews={teamsOf(view, seat).flatMap(({ crews }) => crews)} />
      {fallen.length > 0 && (
        <details>
          <summary>The fallen ({fallen.length})</summary>
          <Roster name={`The fallen of ${name}`} crews={fallen} isFallen />
        </details>
      )}
    </div>
  );
}

export const PilotsTab = ({ view }: { view: CampaignView }) =>
  seatsInOrder(view).map((seat) => <Side key={seat} view={view} seat={seat} />);
