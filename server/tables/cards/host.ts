import { allOrRefusal, isRefusal, refuse } from '#shared/engine/refusal';
import type { NewCardTable } from '#shared/protocol/requests';
import type { Host } from '../host';
import { fetchDeck, usualPick, type DeckRules } from './decks';
import { cardLobbyRules, type CardLobby } from './lobby';

export type CardHost = Host<NewCardTable, CardLobby>;

/** All of a host that follows from its being played with decks. */
export const hostedWithDecks = (rules: DeckRules): Pick<CardHost, 'menu' | 'fixtureFor' | 'lobby'> => ({
  menu: () => ({ decks: [...rules.stock].map(([id, { name }]) => ({ game: rules.game, id, name })) }),

  async fixtureFor(db, player, { seats, decks = seats.map((_, seat) => usualPick(rules, seat)) }) {
    if (decks.length !== seats.length) return refuse(`Pick a deck for each of the ${seats.length} seats.`);
    const fetched = allOrRefusal(await Promise.all(decks.map((pick) => fetchDeck(rules, db, player, pick))));
    if (isRefusal(fetched)) return fetched;
    const fixture = rules.fixtureOf(fetched.map(({ deck }) => deck));
    const sides = fetched.map((side) => ({ ...side, agreedBy: null }));
    return isRefusal(fixture) ? fixture : { ...fixture, lobby: { revision: 0, lastChange: null, sides } };
  },

  lobby: cardLobbyRules(rules),
});
