import { useState, type FormEvent } from 'react';
import { useSearchParams } from 'wouter';
import type { CardGameId } from '#shared/protocol/games';
import type { DeckPick } from '#shared/protocol/requests';
import { loadHangar } from '../../hangar/loading';
import { flush } from '../../hangar/saving';
import { keepName, playerName } from '../../net/identity';
import { Page } from '../../ui/page';
import { PlayedBy, type Who } from '../../ui/played-by';
import { SideMark } from '../../ui/side-mark';
import { Failure, WhenLoaded } from '../../ui/states';
import { useLoaded } from '../../ui/use-loaded';
import { HangarLink } from '../hangar-link';
import { FormLinks } from '../new-table/form-links';
import { Opener } from '../new-table/opener';
import { useOpenTable } from '../use-open-table';
import { DeckFacts } from './deck-facts';
import { offerFor, useDeckOffers } from './deck-offers';
import { DeckPlan, DeckSelect, WhyIllegal } from './deck-select';
import { Primer } from './primer';

const NO_SUCH_DECK = 'The deck in this link is not in your hangar, so the table starts with stock decks.';

function Form({ game, linked }: { game: CardGameId; linked: string | null }) {
  const offers = useDeckOffers(game);
  const wanted = linked ? offers.find(({ pick, own }) => own === linked || pick === linked) : undefined;
  const [seats, setSeats] = useState<Who[]>(['me', 'friend']);
  const [picks, setPicks] = useState<(DeckPick | undefined)[]>(() => {
    const stock = offers.filter((offer) => !offer.own && offer !== wanted);
    const dealt = wanted ? [wanted, ...stock] : stock;
    return seats.map((_, seat) => dealt[seat]?.pick);
  });
  const [name, setName] = useState(playerName() ?? '');
  const { open, busy, error } = useOpenTable();
  const decks = picks.map((pick) => offerFor(offers, pick));
  const unfit = decks.findIndex((deck) => !deck || deck.problems.length > 0);

  function submit(event: FormEvent) {
    event.preventDefault();
    keepName(name);
    open({ game, seats, decks: decks.flatMap((deck) => deck?.pick ?? []), lobby: true }, flush);
  }

  return (
    <form className="new-table" onSubmit={submit}>
      <section className="card stack" aria-label="The game">
        <h2>The game</h2>
        <Primer game={game} />
      </section>
      <div className="stack">
        <Failure message={linked && !wanted ? NO_SUCH_DECK : null} />
        <section className="card stack">
          <div className="row">
            <h2 className="grow">Seats</h2>
            <HangarLink to={`/${game}`}>Build or import a deck</HangarLink>
          </div>
          {seats.map((who, seat) => (
            <fieldset key={seat} className="seat-row" aria-label={`Seat ${seat + 1}`}>
              <strong className="row tight">
                <SideMark seat={seat} /> {seat + 1}
              </strong>
              <PlayedBy label="Played by" who={who} onChange={(picked) => setSeats(seats.with(seat, picked))} />
              <DeckSelect
                offers={offers}
                picked={decks[seat]}
                otherwise="Pick a deck"
                onPick={({ pick }) => setPicks(picks.with(seat, pick))}
              />
              <div className="stack tight">
                <DeckPlan offer={decks[seat]} />
                {decks[seat] && <DeckFacts deck={decks[seat]} />}
                {decks[seat] && <WhyIllegal offer={decks[seat]} />}
                {who === 'friend' && <p className="quiet small">Your friend can pick another deck in the lobby.</p>}
              </div>
            </fieldset>
          ))}
        </section>
        <Opener
          name={name}
          onName={setName}
          obstacle={unfit < 0 ? undefined : `Seat ${unfit + 1} needs a legal deck.`}
          busy={busy}
          error={error}
        />
      </div>
    </form>
  );
}

const loadDecks = () => loadHangar().then(() => true);

export default function NewCardTable({ game }: { game: CardGameId }) {
  const [search] = useSearchParams();
  return (
    <Page title="New table">
      <FormLinks current={game} />
      <WhenLoaded loaded={useLoaded(loadDecks)} what="the decks">
        {() => <Form game={game} linked={search.get('deck')} />}
      </WhenLoaded>
    </Page>
  );
}
