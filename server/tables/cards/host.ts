import { type Loadout, summaryOf } from '#shared/cards/deck';
import { allOrRefusal, isRefusal, type Refusal, refuse } from '#shared/engine/refusal';
import { checkAnyDeck, stockCardsOf } from '#shared/formats/any-deck';
import { type CardOf, type Deck, stockDecksOf } from '#shared/formats/cards';
import { type CardGameId, GAME_NAMES } from '#shared/protocol/games';
import type { NewCardTable } from '#shared/protocol/requests';
import { cardStock } from '../../content';
import type { Fixture, Host } from '../host';
import { fetchDeck, usualPick, type DeckRules } from './decks';
import { cardLobbyRules, type CardLobby } from './lobby';

export type CardHost = Host<NewCardTable, CardLobby>;

type Terms = { decks: Loadout[] };

/** A card game's own ways from decks, or from a view in a match file, to what is played. */
interface Dealing<G extends CardGameId> {
  game: G;
  agree(decks: Deck<G>[], stock: ReadonlyMap<string, CardOf<G>>): Terms | Refusal;
  behind(view: unknown, stock: ReadonlyMap<string, CardOf<G>>): { terms: Terms; state: unknown } | Refusal;
}

function fixtureOf(game: CardGameId, terms: Terms): Fixture {
  const sides = terms.decks.map(({ name }) => name);
  return { game, title: `${GAME_NAMES[game]}: ${sides.join(' against ')}`, setup: JSON.stringify(terms), sides };
}

const deckRulesOf = <G extends CardGameId>({ game, agree }: Dealing<G>): DeckRules => ({
  game,
  stock: stockDecksOf(cardStock, game),
  summaryOf(deck) {
    const checked = checkAnyDeck(deck, cardStock);
    return checked.problems.length > 0 ? refuse(`${deck.name}: ${checked.problems.join(' ')}`) : summaryOf(checked);
  },
  fixtureOf(decks) {
    // Only this game's decks are ever fetched.
    const terms = agree(decks as Deck<G>[], stockCardsOf(cardStock, game));
    return isRefusal(terms) ? terms : fixtureOf(game, terms);
  },
});

/** All of a host that follows from its being played with decks. */
export function hostedWithDecks<G extends CardGameId>(dealing: Dealing<G>): CardHost {
  const [{ game }, rules] = [dealing, deckRulesOf(dealing)];
  return {
    menu: () => ({ decks: [...rules.stock].map(([id, { name }]) => ({ game, id, name })) }),

    async fixtureFor(db, player, { seats, decks = seats.map((_, seat) => usualPick(rules, seat)) }) {
      if (decks.length !== seats.length) return refuse(`Pick a deck for each of the ${seats.length} seats.`);
      const fetched = allOrRefusal(await Promise.all(decks.map((pick) => fetchDeck(rules, db, player, pick))));
      if (isRefusal(fetched)) return fetched;
      const fixture = rules.fixtureOf(fetched.map(({ deck }) => deck));
      const sides = fetched.map((side) => ({ ...side, agreedBy: null }));
      return isRefusal(fixture) ? fixture : { ...fixture, lobby: { revision: 0, lastChange: null, sides } };
    },

    fixtureAt(view) {
      const position = dealing.behind(view, stockCardsOf(cardStock, game));
      return isRefusal(position) ? position : { ...fixtureOf(game, position.terms), state: position.state };
    },

    lobby: cardLobbyRules(rules),
  };
}
