import { lazy, Suspense, useEffect, useState, type ComponentType } from 'react';
import type { GameId } from '#shared/protocol/games';
import { forEachCardGame } from '../cards/games';
import { joinTable, useSession } from '../session/session';
import { DeadEndPage } from '../ui/dead-end';
import { Page } from '../ui/page';
import { Failure, Loading } from '../ui/states';

export interface VisitProps {
  id: string;
  enterAgain(): void;
}

/** A table loads only its own game. */
const TABLES: Record<GameId, ComponentType<VisitProps>> = {
  skirmish: lazy(() => import('./battle-table')),
  campaign: lazy(() => import('./campaign/campaign-table')),
  ...forEachCardGame<VisitProps>(() => import('./cards/card-table')),
};

function Visit({ id, enterAgain }: VisitProps) {
  useEffect(() => joinTable(id), [id]);
  const turnedAway = useSession((session) => session.turnedAway);
  const game = useSession(({ table, lobby, invited }) => (table ?? lobby ?? invited)?.game);
  const lost = useSession((session) => session.lost);

  if (turnedAway) return <DeadEndPage what="table" message={turnedAway} wayOn="/tables" />;
  if (game) {
    const GameTable = TABLES[game];
    return (
      <Suspense fallback={<Loading what="the table" />}>
        <GameTable id={id} enterAgain={enterAgain} />
      </Suspense>
    );
  }
  if (!lost) return <Loading what="the table" />;
  return (
    <Page title="Still trying to open the table">
      <Failure message={lost} />
    </Page>
  );
}

export default function Table({ id }: { id: string }) {
  const [visits, setVisits] = useState(0);
  const enterAgain = () => setVisits((count) => count + 1);
  // A new link pasted over an old one changes only the fragment, which reloads nothing.
  useEffect(() => {
    addEventListener('hashchange', enterAgain);
    return () => removeEventListener('hashchange', enterAgain);
  }, []);
  return <Visit key={visits} id={id} enterAgain={enterAgain} />;
}
