import { type ReactNode, useId } from 'react';

export function Section({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }) {
  const heading = useId();
  return (
    <section className="card stack" aria-labelledby={heading}>
      <div className="row">
        <h2 id={heading} className="grow">
          {title}
        </h2>
        {action}
      </div>
      {children}
    </section>
  );
}
