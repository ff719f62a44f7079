import type { ReactNode } from 'react';

interface SeedProofProps {
  seedHash: string;
  seed: string | null;
  children?: ReactNode;
}

export function SeedProof({ seedHash, seed, children }: SeedProofProps) {
  return (
    <section className="stack tight" aria-label="Fair dice">
      <h3>Fair dice</h3>
      <p className="quiet small">
        Every die and shuffle follows from one seed, fixed before play. Its hash is shown from the start, and the seed
        itself at the end, so nobody can have changed it.
      </p>
      <dl className="seed small">
        <dt>Hash</dt>
        <dd>
          <code className="digits">{seedHash}</code>
        </dd>
        <dt>Seed</dt>
        <dd>{seed ? <code className="digits">{seed}</code> : 'Given only once the match is over.'}</dd>
      </dl>
      {children}
    </section>
  );
}
