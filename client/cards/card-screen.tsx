import type { ReactNode } from 'react';

/** The card table with all its panels. A page may put its own banner in place of the game's. */
export function CardScreen({ banner }: { banner?: ReactNode }) {
  return <main className="card-table">{banner}</main>;
}
