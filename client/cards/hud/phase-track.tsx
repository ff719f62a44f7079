import type { ReactNode } from 'react';
import type { Seat } from '#shared/engine/game';

interface PhaseTrackProps {
  seat: Seat | null;
  heading: ReactNode;
  phases: { name: string; isNow: boolean }[];
}

export function PhaseTrack({ seat, heading, phases }: PhaseTrackProps) {
  return (
    <section className="phase-track stack tight" aria-label="Turn" data-side={seat}>
      <h2 aria-live="polite">
        {heading}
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
