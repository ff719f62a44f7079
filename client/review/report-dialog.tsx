import { rankedBy } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import type { Battle } from '#shared/skirmish/battle';
import { counted } from '#shared/skirmish/figures';
import { narrate } from '#shared/skirmish/narration';
import type { Replay } from '#shared/skirmish/review/replay';
import { foughtIn, interventionsIn, lossesIn, talliesIn, type UnitTally } from '#shared/skirmish/review/report';
import { teamOf } from '#shared/skirmish/teams';
import { findUnit, nameOf } from '#shared/skirmish/units';
import { playback } from '../session/playback';
import { SeedProof } from '../session/hud/seed-proof';
import { Dialog } from '../ui/dialog';
import { SideMark } from '../ui/side-mark';
import { Failure } from '../ui/states';
import { teamLabel } from '../ui/team-label';
import { ExperienceList } from './experience-list';
import { LuckTable } from './luck-table';
import { PointsChart } from './points-chart';

interface ListProps {
  replay: Replay;
  battle: Battle;
  jumpTo(step: number): void;
}

function Kills({ replay, battle, jumpTo }: ListProps) {
  const losses = lossesIn(replay);
  if (losses.length === 0) return <p className="quiet">No unit was lost.</p>;
  return (
    <ol className="jumps small">
      {losses.map(({ step, round, unit, status, by, agreed, conceded }, index) => (
        <li key={index}>
          <button className="line" title="Watch it" onClick={() => jumpTo(step)}>
            <span className="quiet">Round {round}</span> <SideMark seat={findUnit(battle, unit)?.seat ?? null} />
            <span className="grow">
              {nameOf(battle, { id: unit })} {conceded ? 'left as its side conceded' : status}
              {agreed && ' by agreement'}
              {by && ` by ${nameOf(battle, { id: by })}`}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Interventions({ replay, battle, jumpTo }: ListProps) {
  const made = interventionsIn(replay);
  const takeBacks = made.filter(({ event }) => event.type === 'taken-back').length;
  if (made.length === 0) return <p>Nothing was taken back or overruled.</p>;
  return (
    <details>
      <summary>
        {counted(takeBacks, 'take-back')} and {counted(made.length - takeBacks, 'overruling')}
      </summary>
      <ol className="jumps small">
        {made.map(({ event, step }) => {
          const { seat, text, reasons } = narrate(battle.terms, event);
          return (
            <li key={step}>
              <button className="line" title="Watch it" onClick={() => jumpTo(step)}>
                <SideMark seat={seat} /> <span className="grow">{[text, ...reasons].join(' ')}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </details>
  );
}

function DamageTable({ battle, tallies }: { battle: Battle; tallies: UnitTally[] }) {
  return (
    <table className="small" aria-label="Damage by unit">
      <thead>
        <tr>
          <th>Unit</th>
          <th>Damage dealt</th>
          <th>Taken</th>
          <th>Kills</th>
        </tr>
      </thead>
      <tbody>
        {rankedBy(tallies, ({ dealt }) => dealt).map(({ unit, dealt, taken, kills }) => (
          <tr key={unit}>
            <th scope="row">{nameOf(battle, { id: unit })}</th>
            <td>{dealt}</td>
            <td>{taken}</td>
            <td>{kills}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TeamOf({ battle, seat }: { battle: Battle; seat: number }) {
  const team = teamLabel(battle.terms, teamOf(battle, seat));
  return team && ` (${team})`;
}

export function ReportDialog({
  replay,
  faults,
  onClose,
}: {
  replay: Replay;
  faults: string[] | null;
  onClose(): void;
}) {
  const { seats, dice } = replay.record;
  const { view: battle } = present(replay.moments.at(-1), 'a moment');
  const { terms, result } = battle;
  const tallies = talliesIn(replay);
  function jumpTo(step: number) {
    onClose();
    playback.show(step);
  }
  return (
    <Dialog title="Battle report" wide onClose={onClose}>
      <p>{result ? narrate(terms, { type: 'ended', result }).text : 'The battle so far.'}</p>
      <div className="halves">
        <section className="stack tight">
          <h3>Points on the field</h3>
          <PointsChart replay={replay} />
        </section>
        <section className="stack tight" aria-label="Kills">
          <h3>Kills</h3>
          <Kills replay={replay} battle={battle} jumpTo={jumpTo} />
        </section>
        {seats.map(({ side, name }, seat) => (
          <section key={seat} className="stack" data-side={seat} aria-label={side}>
            <h3>
              <SideMark seat={seat} /> {side}
              {name && (
                <>
                  , <bdi>{name}</bdi>
                </>
              )}
              <TeamOf battle={battle} seat={seat} />
            </h3>
            <LuckTable replay={replay} seat={seat} />
            <DamageTable battle={battle} tallies={tallies.filter((tally) => tally.seat === seat)} />
            {result && <ExperienceList fought={foughtIn(replay)} seat={seat} />}
          </section>
        ))}
      </div>
      <p className="quiet small">
        Luck sets each roll that had a number to reach against its exact odds. Fair dice land in the normal range at
        least 19 times in 20.
      </p>
      <Interventions replay={replay} battle={battle} jumpTo={jumpTo} />
      <SeedProof seedHash={dice.seedHash} seed={dice.seed}>
        {faults?.length === 0 && (
          <p>Your browser has rolled all {dice.drawn} dice again from this seed, and every one agrees.</p>
        )}
        <Failure message={faults?.join(' ') ?? null} />
      </SeedProof>
    </Dialog>
  );
}
