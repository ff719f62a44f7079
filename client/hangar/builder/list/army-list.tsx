import { sum } from '#shared/engine/collections';
import { whyUnfit } from '#shared/skirmish/armies/roster';
import { counted } from '#shared/skirmish/figures';
import { SETTINGS } from '#shared/skirmish/setup/settings';
import { useBuilding } from '../building';
import { Remarks } from '../remarks';
import { UnitRow } from './unit-row';
import './list.css';

export function ArmyList({ selected }: { selected: number | null }) {
  const { lines, blocks, sheets, problems, advice, needs } = useBuilding().survey;
  const placed = [...lines, ...blocks].flatMap((each) => each.problems);
  const notes = [
    ...advice,
    ...needs.map((id) => `Needs the table setting “${SETTINGS[id].name}”. Agree it before play.`),
  ];
  const unfit = [whyUnfit(sheets, 'space'), whyUnfit(sheets, 'planet')].filter((why) => why !== undefined);

  return (
    <section className="builder-column" aria-label="Army list">
      <header className="row">
        <h2 className="grow">Army list</h2>
        <span className="quiet">{counted(lines.length, 'unit')}</span>
      </header>
      <div className="scrolls">
        {lines.length === 0 && <p className="builder-empty">Press + beside a profile to add it with its usual load.</p>}
        <ul className="army-list">
          {blocks.map(({ group, places, problems: ofGroup }) => (
            <li key={places[0]} className={group === undefined ? undefined : 'army-group'}>
              {group !== undefined && (
                <h3 className="row">
                  <bdi className="grow">{group}</bdi>
                  {sum(places.map((place) => lines[place]?.points ?? 0))}
                </h3>
              )}
              {places.map((place) => (
                <UnitRow key={place} place={place} isSelected={place === selected} />
              ))}
              <Remarks label="Problems of grouping" problems={ofGroup} />
            </li>
          ))}
        </ul>
        {unfit.length > 0 && <p className="small quiet builder-empty">{unfit.join(' ')}</p>}
      </div>
      <Remarks label="About the army" problems={problems.filter((each) => !placed.includes(each))} notes={notes} />
    </section>
  );
}
