import type { Seat } from '#shared/engine/game';
import { present } from '#shared/engine/present';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { Lobby, LobbySide } from '../../storage/lobbies';
import type { LobbyRules, Revision } from '../host';
import { lobbyBasics, mayPickFor, nextRevision } from '../readiness';
import { fetchDeck, stockDeck, usualPick, type DeckRules, type FetchedDeck } from './decks';

/** It holds its own copy of each deck. Only their summaries leave the server. */
export interface CardLobby extends Lobby {
  sides: (LobbySide & FetchedDeck)[];
}

function withDeck(
  rules: DeckRules,
  lobby: CardLobby,
  seat: Seat,
  fetched: FetchedDeck,
  news: string,
): Revision<CardLobby> | Refusal {
  const sides = lobby.sides.with(seat, { ...fetched, agreedBy: null });
  const fixture = rules.fixtureOf(sides.map(({ deck }) => deck));
  // This deck has passed its own check, so the rules' reason would name another seat's cards.
  if (isRefusal(fixture)) return refuse('Another seat’s deck is no longer legal. It must be picked again first.');
  return { lobby: nextRevision({ ...lobby, sides }, news), fixture };
}

export const cardLobbyRules = (rules: DeckRules): LobbyRules<CardLobby> => ({
  changes: {
    async 'pick-deck'({ db, table, lobby, player, name }, { seat, deck }) {
      if (!mayPickFor(table, player, seat)) return refuse('That seat’s deck is not yours to pick.');
      const fetched = await fetchDeck(rules, db, player, deck);
      return isRefusal(fetched)
        ? fetched
        : withDeck(rules, lobby, seat, fetched, `${name} picked ${fetched.deck.name}.`);
    },
  },

  views: (table, lobby, guests) => (player) => {
    const basics = lobbyBasics(table, lobby, guests, player);
    const seats = basics.seats.map((info, seat) => {
      const { summary, source, keeper } = present(lobby.sides[seat], 'a side');
      const mayPick = mayPickFor(table, player, seat);
      return { ...info, mayPick, deck: summary, source: mayPick && (keeper ?? player) === player ? source : null };
    });
    return { ...basics, game: rules.game, seats };
  },

  soFar: (_, { sides }) => ({ decks: sides.map(({ summary }) => summary) }),

  /** A deck leaves with its keeper. The owner's stays, as it is they who give the seat out. */
  reseated({ owner, seats }, lobby) {
    const seat = lobby.sides.findIndex(({ keeper }, each) => ![null, owner, seats[each]?.player].includes(keeper));
    if (seat < 0) return undefined;
    const usual = stockDeck(rules, usualPick(rules, seat));
    const revision = isRefusal(usual)
      ? usual
      : withDeck(rules, lobby, seat, usual, `A seat changed hands, so its deck is now ${usual.deck.name}.`);
    if (isRefusal(revision)) throw new Error(revision.refused);
    return revision;
  },
});
