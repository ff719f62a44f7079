import { cardsSchema, deckSchema, stockDecksOf } from '#shared/formats/cards';
import { writeMatch } from '#shared/formats/write-match';
import { agreeDuel } from '#shared/ms-war/deck';
import { msWar } from '#shared/ms-war/game';
import { playBotGame } from '../../server/bots/bot-game';
import { cardStock } from '../../server/content';
import { hostedGame } from '../../server/games';
import { saveItem } from '../../server/storage/hangar';
import { loadMatch } from '../../server/storage/matches';
import { findTable } from '../../server/storage/tables';
import { LiveTable } from '../../server/tables/live-table';
import { openFixture } from '../../server/tables/opening';
import { recordOf } from '../../server/tables/replays';
import { hashOf } from '../../server/tables/secrets';
import { card, event, you } from '../support/card-table';
import { DUELLIST } from './keys';

const OWN_CARDS = [
  card('event', '走り書き', { manual: true, text: 'Do as it says.' }),
  event('Survey', [{ do: 'search', for: { type: 'ms' } }, you('discard')]),
];

/** A stock deck, in which the player's own cards take the places of its first lines. */
function ownDeck(stock) {
  const lines = stock.lines.map((line, place) => ({ ...line, card: OWN_CARDS[place]?.number ?? line.card }));
  return deckSchema.parse({ ...stock, name: 'Own deck', lines, cards: OWN_CARDS });
}

function statesAtEachPrompt(terms) {
  const [states, { bots, standIn }] = [new Map(), hostedGame('ms-war')];
  for (let game = 0; game < 20; game++) {
    const botGame = { game: msWar, setup: terms, bots: [bots.get('random'), bots.get('greedy')], standIn };
    for (const { match } of playBotGame({ ...botGame, seed: `freeze ${game}` })) {
      const kind = msWar.prompt(match.state)?.kind;
      if (kind && !states.has(kind)) states.set(kind, match.state);
    }
  }
  return states;
}

/** Stores a card list, a deck, and M.S. War at each kind of prompt. Gives the files that they are exported as. */
export async function storeCardGames(db) {
  const [player, [first, second]] = [hashOf(DUELLIST), stockDecksOf(cardStock, 'ms-war').values()];
  const list = cardsSchema.parse({ format: 'sortie/cards', version: 1, game: 'ms-war', name: 'Own', cards: OWN_CARDS });
  const deck = ownDeck(first);
  for (const [id, file] of Object.entries({ list, deck })) {
    await saveItem(db, player, { id, file, base: 0, writer: 'freeze', serial: 1 });
  }

  const terms = agreeDuel([deck, second], cardStock['ms-war']);
  const fixture = { game: 'ms-war', setup: JSON.stringify(terms), sides: terms.decks.map(({ name }) => name) };
  const open = (title, state) => openFixture(db, DUELLIST, { seats: ['me', 'me'] }, { ...fixture, title, state });
  const states = statesAtEachPrompt(terms);
  for (const [kind, state] of states) await open(kind, state);

  const { id } = await open('conceded', states.get('defend'));
  const [live, guest] = [await LiveTable.load({ db }, id), { player, send() {} }];
  await live.decide(guest, { promptId: 0, command: { type: 'pick', cards: [] } });
  await live.move(guest, { promptId: 1, motion: { type: 'concede' } });
  const record = await recordOf(db, await findTable(db, id), await loadMatch(db, id));
  return {
    'cards.json': JSON.stringify(list),
    'deck.json': JSON.stringify(deck),
    'card-match.json': writeMatch(record),
  };
}
