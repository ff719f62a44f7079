import { useMemo } from 'react';
import { isRefusal } from '#shared/engine/refusal';
import type { Army } from '#shared/formats/army';
import type { Units } from '#shared/formats/profile';
import { trialOf } from '#shared/skirmish/armies/design-trial';
import { contentFor, musterArmy } from '#shared/skirmish/armies/roster';
import { Failure } from '../ui/states';
import { Options } from './preview/options';
import { StatCard } from './preview/stat-card';
import { useHangar } from './state';

function Problems({ problems }: { problems: string[] }) {
  if (problems.length === 0) return null;
  return (
    <ul className="notice stack tight" aria-label="Problems">
      {problems.map((problem, index) => (
        <li key={index}>{problem}</li>
      ))}
    </ul>
  );
}

export function ArmyCards({ file: army }: { file: Army }) {
  const stock = useHangar((hangar) => hangar.stock);
  const roster = useMemo(() => musterArmy(army, stock), [army, stock]);
  if (isRefusal(roster)) return <Failure message={roster.refused} />;
  return (
    <>
      <Problems problems={roster.problems} />
      <div className="shared-cards">
        {roster.sheets.map((sheet, index) => (
          <div key={index} className="card">
            <StatCard sheet={sheet} />
          </div>
        ))}
      </div>
    </>
  );
}

export function ProfileCards({ file: { units } }: { file: Units }) {
  const stock = useHangar((hangar) => hangar.stock);
  const tried = useMemo(() => {
    const content = contentFor({ profiles: units }, stock);
    return units.map((profile) => ({ profile, trial: trialOf(profile, content) }));
  }, [units, stock]);
  return (
    <div className="shared-cards">
      {tried.map(({ profile, trial }, index) =>
        isRefusal(trial) ? (
          <Problems key={index} problems={[`${profile.name}: ${trial.refused}`]} />
        ) : (
          <div key={index} className="card stack">
            <StatCard sheet={trial.sheet} />
            <Options profile={profile} spare={trial.spare} />
            <Problems problems={trial.problems} />
          </div>
        ),
      )}
    </div>
  );
}
