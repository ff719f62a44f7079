import { lazy, Suspense, useEffect } from 'react';
import { CardScreen } from '../../cards/card-screen';
import type { CardGame } from '../../cards/game';
import { useCardStage } from '../../cards/stage';
import { CARD_GUIDES } from '../../guide/cards/guides';
import { marksOf } from '../../guide/memory';
import { presentWith, useSession } from '../../session/session';
import { SideMark } from '../../ui/side-mark';
import { Loading } from '../../ui/states';
import { Invitation } from '../invitation';
import type { VisitProps } from '../table';
import { DeckFacts } from './deck-facts';
import { Primer } from './primer';

const CardLobby = lazy(() => import('./card-lobby'));

export default function CardTable({ game, ...visit }: VisitProps & { game: CardGame }) {
  useEffect(() => presentWith(game.presenter), [game]);
  const invited = useSession((session) => session.invited);
  const lobby = useSession((session) => session.lobby);
  const ready = useCardStage(({ shown }) => shown !== null);

  if (invited) {
    return (
      <Invitation {...visit} invited={invited} inLobby="pick another deck, or bring your own" heading="The game">
        <Primer game={game.id} />
        {'decks' in invited &&
          invited.decks.map((deck, seat) => (
            <div key={seat}>
              <SideMark seat={seat} /> <bdi>{deck.name}</bdi>
              <DeckFacts deck={deck} />
            </div>
          ))}
      </Invitation>
    );
  }
  if (lobby && lobby.game !== 'skirmish' && lobby.game !== 'campaign') return <CardLobby lobby={lobby} />;
  const Guide = CARD_GUIDES[game.id];
  const guide = marksOf(visit.id) && (
    <Suspense>
      <Guide table={visit.id} />
    </Suspense>
  );
  return ready ? <CardScreen game={game} guide={guide} /> : <Loading what="the table" />;
}
