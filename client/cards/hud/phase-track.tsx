import type { CardView } from '#shared/cards/view';
import { SideMark } from '../../ui/side-mark';
import { whose } from './naming';

export function PhaseTrack({ view, phases }: { view: CardView; phases: { name: string; isNow: boolean }[] }) {
  const seat = view.turn > 0 ? view.seat : null;
  return (
    <section className="phase-track stack tight" aria-label="Turn" data-side={seat}>
      <h2 aria-live="polite">
        {seat === null ? (
          'Set-up'
        ) : (
          <>
            <SideMark seat={seat} /> <bdi>{whose(view, seat)}</bdi> turn
          </>
        )}
        <span className="for-readers">, {phases.find(({ isNow }) => isNow)?.name}</span>
      </h2>
      <ol className="small">
        {phases.map(({ name, isNow }) => (
          <li key={name} aria-current={isNow ? 'step' : undefined}>
            {name}
          </li>
        ))}
      </ol>
    </section>
  );
}
