import type { Unit } from '#shared/skirmish/battle';
import { titleOfPilot } from '#shared/skirmish/characters/ranks';
import type { Sheet } from '#shared/skirmish/terms';
import { isPlaying } from '../../session/motions';
import { useSession } from '../../session/session';
import { Term } from '../../ui/term';
import { openDialog } from '../../session/hud/dialogs/open-dialog';

export function Character({ unit, sheet: { pilot, faction } }: { unit: Unit; sheet: Sheet }) {
  if (!pilot.rank || unit.replacementPilot) return null;
  return (
    <p className="small">
      {titleOfPilot(pilot, faction)} <bdi>{pilot.name}</bdi> <span className="quiet">· Rank&nbsp;{pilot.rank}</span>
    </p>
  );
}

const ORIGINS = {
  designed: { name: 'Custom', means: 'Its player designed it, by the book’s creation guide.' },
  imported: { name: 'Imported', means: 'Its figures and cost are as its player’s file gives them.' },
};

export function Origin({ sheet: { profile } }: { sheet: Sheet }) {
  if (!profile.custom) return null;
  const { name, means } = ORIGINS[profile.custom];
  return (
    <span className="warning">
      <Term means={means}>{name}</Term>
    </span>
  );
}

export function ManualAbilities({ sheet: { manual = [] } }: { sheet: Sheet }) {
  const playing = useSession(isPlaying);
  if (manual.length === 0) return null;
  return (
    <section className="stack tight small" aria-label="Manual abilities">
      {manual.map(({ id, name, text }) => (
        <p key={id}>
          <b>{name}</b> <span className="warning">Manual</span> {text}
        </p>
      ))}
      <p className="quiet">Sortie does not play these. The players apply them with the referee’s tools.</p>
      {playing && <button onClick={() => openDialog('referee')}>Open the referee’s tools</button>}
    </section>
  );
}
