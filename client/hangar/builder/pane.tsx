import { type ReactNode, useEffect, useRef } from 'react';
import type { UnitSheet } from '#shared/skirmish/terms';
import { Turntable } from '../preview/turntable';
import './pane.css';

interface PaneProps {
  label: string;
  /** When it changes, the pane goes back to its top. */
  subject: string | number;
  title: string;
  points: number;
  sheet: UnitSheet | undefined;
  tools: ReactNode;
  /** Goes under the miniature. */
  aside?: ReactNode;
  /** Stays in view under the rest. */
  footer?: ReactNode;
  children: ReactNode;
}

/** The right-hand column: one unit or profile, beside its miniature. */
export function Pane({ label, subject, title, points, sheet, tools, aside, footer, children }: PaneProps) {
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (body.current) for (const part of [body.current, ...body.current.children]) part.scrollTop = 0;
  }, [subject]);
  return (
    <section className="builder-column unit-pane" aria-label={label}>
      <header className="row">
        <h2 className="grow">
          <bdi>{title}</bdi> <span className="quiet">{points} points</span>
        </h2>
        {tools}
      </header>
      <div ref={body} className="pane-body">
        <div className="pane-figure">{sheet && <Turntable sheet={sheet} />}</div>
        <div className="pane-main stack">{children}</div>
        <div className="pane-aside stack">{aside}</div>
      </div>
      {footer}
    </section>
  );
}
