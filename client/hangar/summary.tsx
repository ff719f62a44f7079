import { useMemo } from 'react';
import { unique } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { Army } from '#shared/formats/army';
import type { Units } from '#shared/formats/profile';
import { isArmy, type ItemFile } from '#shared/protocol/hangar';
import { factionName } from '#shared/skirmish/armies/factions';
import { problemsOfDesign } from '#shared/skirmish/armies/guide';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { counted } from '#shared/skirmish/figures';
import { designOf } from './files';
import { useHangar } from './state';

function Verdict({ problems }: { problems: string[] }) {
  if (problems.length === 0) return <span className="good">Legal</span>;
  return (
    <span className="bad" title={problems.join('\n')}>
      {counted(problems.length, 'problem')}
    </span>
  );
}

function ArmySummary({ army }: { army: Army }) {
  const stock = useHangar((hangar) => hangar.stock);
  const roster = useMemo(() => musterArmy(army, stock), [army, stock]);
  const points = isRefusal(roster) ? `limit ${army.limit}` : `${roster.points} of ${army.limit}`;
  return (
    <span className="quiet">
      {factionName(army.faction)} · {counted(army.units.length, 'unit')} · {points} points ·{' '}
      <Verdict problems={isRefusal(roster) ? [roster.refused] : roster.problems} />
    </span>
  );
}

function UnitsSummary({ file }: { file: Units }) {
  const design = designOf(file);
  if (design) {
    return (
      <span className="quiet">
        Design · {factionName(design.faction)} ·{' '}
        <Verdict problems={problemsOfDesign(design).filter((problem) => problem !== false)} />
      </span>
    );
  }
  const kind = file.units.some(({ source }) => source) ? 'Import' : 'Designs';
  const factions = unique(file.units.map(({ faction }) => faction));
  const whose = factions.length > 2 ? [counted(factions.length, 'faction')] : factions.map(factionName);
  return <span className="quiet">{[kind, counted(file.units.length, 'profile'), ...whose].join(' · ')}</span>;
}

/** An item in one line. */
export const Summary = ({ file }: { file: ItemFile }) =>
  isArmy(file) ? <ArmySummary army={file} /> : <UnitsSummary file={file} />;
