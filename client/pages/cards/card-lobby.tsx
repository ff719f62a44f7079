import { useState } from 'react';
import type { Seat } from '#shared/engine/game';
import type { CardLobbyInfo, CardLobbySeat } from '#shared/protocol/card-lobby';
import type { CardGameId } from '#shared/protocol/games';
import { loadHangar } from '../../hangar/loading';
import { flush } from '../../hangar/saving';
import { useHangar } from '../../hangar/state';
import { Page } from '../../ui/page';
import { Failure } from '../../ui/states';
import { useLoaded } from '../../ui/use-loaded';
import { HangarLink } from '../hangar-link';
import { LobbyChat, LobbyLinks, SeatCard } from '../lobby/parts';
import { ReadyBar } from '../lobby/ready-bar';
import { send } from '../lobby/send';
import { DeckFacts } from './deck-facts';
import { offerFor, useDeckOffers, type DeckOffer } from './deck-offers';
import { DeckPlan, DeckSelect, WhyIllegal } from './deck-select';
import { Primer } from './primer';

function DeckPicker({ game, seat, holder: { deck, source } }: { game: CardGameId; seat: Seat; holder: CardLobbySeat }) {
  const { error } = useLoaded(loadHangar);
  const offers = useDeckOffers(game);
  // An illegal one is shown with its reasons, and the seat keeps the deck that it has.
  const [refused, setRefused] = useState<DeckOffer>();
  const [held, tried] = [offerFor(offers, source?.pick), offerFor(offers, refused?.pick)];
  const illegal = tried?.problems.length ? tried : undefined;
  const newest = useHangar(({ revisions }) => (held?.own ? revisions[held.own] : undefined));
  const edited = newest !== undefined && newest > (source?.revision ?? 0) ? held : undefined;

  async function take(offer: DeckOffer) {
    setRefused(offer.problems.length > 0 ? offer : undefined);
    if (offer.problems.length > 0) return;
    await flush();
    send('pick-deck', { seat, deck: offer.pick });
  }

  return (
    <div className="stack tight">
      <div className="row lobby-picker">
        <DeckSelect offers={offers} picked={illegal ?? held} otherwise={deck.name} onPick={take} />
        <HangarLink to={`/${game}`}>Build or import a deck</HangarLink>
      </div>
      <DeckPlan offer={illegal ?? held} />
      <Failure message={error ?? null} />
      {illegal && (
        <>
          <WhyIllegal offer={illegal} />
          <p className="warning small">
            This seat still has <bdi>{deck.name}</bdi>.
          </p>
        </>
      )}
      {edited && (
        <p className="notice row">
          <span className="grow">This deck has been edited since the lobby took its copy.</span>
          <button onClick={() => take(edited)}>Use the edited deck</button>
        </p>
      )}
    </div>
  );
}

export default function CardLobby({ lobby }: { lobby: CardLobbyInfo }) {
  return (
    <Page title={`Lobby · ${lobby.title}`}>
      <LobbyLinks lobby={lobby} />
      <div className="lobby-sides">
        {lobby.seats.map((holder, seat) => (
          <SeatCard key={seat} seat={seat} holder={holder}>
            <div className="stack tight">
              <strong>
                <bdi>{holder.deck.name}</bdi>
              </strong>
              <DeckFacts deck={holder.deck} />
            </div>
            {holder.mayPick && <DeckPicker game={lobby.game} seat={seat} holder={holder} />}
          </SeatCard>
        ))}
      </div>
      <div className="lobby-rest">
        <section className="card stack" aria-label="The game">
          <h2>The game</h2>
          <Primer game={lobby.game} />
        </section>
        <LobbyChat lobby={lobby} />
      </div>
      <ReadyBar lobby={lobby} />
    </Page>
  );
}
