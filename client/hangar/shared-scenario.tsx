import { useLocation } from 'wouter';
import type { ScenarioSide, ScenarioWithMap } from '#shared/formats/scenario';
import { counted } from '#shared/skirmish/figures';
import { aimOf } from '#shared/skirmish/victory/aim';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { useOpenTable } from '../pages/use-open-table';
import { SideMark } from '../ui/side-mark';
import { Failure } from '../ui/states';
import { flush } from './saving';
import { useHangar } from './state';
import { takeIn } from './taking-in';
import { Thumbnail } from './thumbnail';

function Side({ side, seat }: { side: ScenarioSide; seat: number }) {
  const army = useHangar(({ stock }) => (typeof side.army === 'string' ? stock.armies.get(side.army) : side.army));
  const { limit = army?.limit, team, fixed, placed = [] } = side;
  const facts = [
    team && `Team ${team}`,
    limit && `${limit} points`,
    fixed || placed.length > 0 ? 'Fixed army' : 'Any army may be brought',
    placed.length > 0 && `${counted(placed.length, 'unit')} pre-placed`,
  ];
  return (
    <li className="stack tight">
      <strong>
        <SideMark seat={seat} /> <bdi>{army?.name ?? 'An army that this server lacks'}</bdi>
      </strong>
      <span className="quiet">{facts.filter(Boolean).join(' · ')}</span>
    </li>
  );
}

/** A table is opened from the visitor's own copy, which the owner's later edits leave alone. */
function PlayButtons({ scenario }: { scenario: ScenarioWithMap }) {
  const [, go] = useLocation();
  const { open, busy, error } = useOpenTable();
  const seats = scenario.sides.map((_, seat) => (seat === 0 ? 'me' : 'computer'));
  return (
    <>
      <div className="row">
        <button disabled={busy} onClick={() => open({ scenario: { hangar: takeIn(scenario).id }, seats }, flush)}>
          Play the computer
        </button>
        <button disabled={busy} onClick={() => go(`/new?hangar=${takeIn(scenario).id}`)}>
          Set up a table
        </button>
        <span className="quiet small">Either adds a copy to your hangar.</span>
      </div>
      <Failure message={error} />
    </>
  );
}

export function SharedScenario({ file }: { file: ScenarioWithMap }) {
  return (
    <div className="shared-scenario card">
      <Thumbnail scenario={file} />
      <div className="stack">
        {file.briefing && (
          <section className="stack tight">
            <h3>Briefing</h3>
            <p dir="auto">{file.briefing}</p>
          </section>
        )}
        <section className="stack tight">
          <h3>{GAME_TYPES[file.gameType].name}</h3>
          <p>{aimOf(file)}</p>
        </section>
        <section className="stack tight">
          <h3>Sides</h3>
          <ul className="stack">
            {file.sides.map((side, seat) => (
              <Side key={seat} side={side} seat={seat} />
            ))}
          </ul>
        </section>
        <PlayButtons scenario={file} />
      </div>
    </div>
  );
}
