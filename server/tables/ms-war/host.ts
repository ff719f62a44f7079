import { summaryOf } from '#shared/cards/deck';
import { isRefusal, refuse } from '#shared/engine/refusal';
import { agreeDuel, checkDeck, type DuelTerms } from '#shared/ms-war/deck';
import { duelBehind } from '#shared/ms-war/review/resume';
import { type Stop, STOPS, USUAL_STOPS } from '#shared/ms-war/stops';
import { cardStock } from '../../content';
import { hostedWithDecks, type CardHost } from '../cards/host';
import type { Fixture } from '../host';

/** It is asked whatever its hand holds, since being skipped would show that it has no answer. */
const COMPUTER_STOPS: Stop[] = ['own-battle', 'their-battle', 'their-strategic', 'bluff'];

function fixtureOf(terms: DuelTerms): Fixture {
  const sides = terms.decks.map(({ name }) => name);
  return { game: 'ms-war', title: `M.S. War: ${sides.join(' against ')}`, setup: JSON.stringify(terms), sides };
}

export const msWarHost: CardHost = {
  ...hostedWithDecks({
    game: 'ms-war',
    stock: cardStock.decks,
    summaryOf(deck) {
      const { name, lines, problems } = checkDeck(deck, cardStock.cards);
      return problems.length > 0 ? refuse(`${name}: ${problems.join(' ')}`) : summaryOf({ name, lines });
    },
    fixtureOf(decks) {
      const terms = agreeDuel(decks, cardStock.cards);
      return isRefusal(terms) ? terms : fixtureOf(terms);
    },
  }),

  fixtureAt(view) {
    const duel = duelBehind(view, cardStock.cards);
    return isRefusal(duel) ? duel : { ...fixtureOf(duel.terms), state: duel.state };
  },

  stops: { all: Object.keys(STOPS), usual: USUAL_STOPS, computer: COMPUTER_STOPS },
};
