import { cardsSchema, deckSchema } from '#shared/formats/cards';
import { writeMatch } from '#shared/formats/write-match';
import { agreeWar } from '#shared/gundam-war/deck';
import { agreeDuel } from '#shared/ms-war/deck';
import { cardStock } from '../../server/content';
import { saveItem } from '../../server/storage/hangar';
import { loadMatch } from '../../server/storage/matches';
import { findTable } from '../../server/storage/tables';
import { openFixture } from '../../server/tables/opening';
import { recordOf } from '../../server/tables/replays';
import { hashOf } from '../../server/tables/secrets';
import { loadTable } from '../support/database';
import { card, event, you } from '../support/card-table';
import * as war from '../support/war-table';
import { statesAtEachPrompt } from './each-prompt';
import { DUELLIST } from './keys';

const GAMES = [
  {
    game: 'ms-war',
    stock: ['ash-caravan', 'lantern-works'],
    cards: [
      card('event', '走り書き', { manual: true, text: 'Do as it says.' }),
      event('Survey', [{ do: 'search', for: { type: 'ms' } }, you('discard')]),
    ],
    agree: agreeDuel,
    noDefence: { type: 'pick', cards: [] },
  },
  {
    game: 'gundam-war',
    stock: ['white-prototypes', 'slag-and-scrap'],
    cards: [
      war.card('command', '走り書き', { manual: true, text: 'Do as it says.' }),
      war.unit('Scout', [1, 1, 1], [], {
        abilities: [war.auto('B', 'enters', [you('draw')]), war.auto('D', 'enters', [you('recover')])],
      }),
    ],
    sideboard: [{ card: 'Purple CH-SO1', count: 2 }],
    agree: (decks, stock) => ({ ...agreeWar(decks, stock), chooser: 1 }),
    noDefence: { type: 'pass' },
  },
];

/** A stock deck, in which the player's own cards take the places of its first lines of two or three. */
function ownDeck(stock, { cards, sideboard }) {
  const spare = stock.lines.filter(({ count }) => count === 2 || count === 3);
  const lines = stock.lines.map((line) => ({ ...line, card: cards[spare.indexOf(line)]?.number ?? line.card }));
  return deckSchema.parse({ ...stock, name: 'Own deck', lines, cards, ...(sideboard && { sideboard }) });
}

/** Stores a card list, a deck, and the game at each kind of prompt. Gives the files that they are exported as. */
async function storeCardGame(db, sample) {
  const { game, stock, cards, agree, noDefence } = sample;
  const [player, [first, second]] = [hashOf(DUELLIST), stock.map((id) => cardStock.decks.get(id))];
  const list = cardsSchema.parse({ format: 'sortie/cards', version: 1, game, name: 'Own', cards });
  const deck = ownDeck(first, sample);
  for (const [kind, file] of Object.entries({ cards: list, deck })) {
    await saveItem(db, player, { id: `${game}-${kind}`, file, base: 0, writer: 'freeze', serial: 1 });
  }

  const terms = agree([deck, second], cardStock[game]);
  const fixture = { game, setup: JSON.stringify(terms), sides: terms.decks.map(({ name }) => name) };
  const open = (title, state) => openFixture(db, DUELLIST, { seats: ['me', 'me'] }, { ...fixture, title, state });
  const states = statesAtEachPrompt(game, terms);
  for (const [kind, state] of states) await open(kind, state);

  const { id } = await open('conceded', states.get('defend'));
  const [live, guest] = [await loadTable({ db }, id), { player, send() {} }];
  await live.decide(guest, { promptId: 0, command: noDefence });
  await live.move(guest, { promptId: 1, motion: { type: 'concede' } });
  const record = await recordOf(db, await findTable(db, id), await loadMatch(db, id));
  return {
    [`${game}-cards.json`]: JSON.stringify(list),
    [`${game}-deck.json`]: JSON.stringify(deck),
    [`${game}-match.json`]: writeMatch(record),
  };
}

export async function storeCardGames(db) {
  const files = {};
  for (const sample of GAMES) Object.assign(files, await storeCardGame(db, sample));
  return files;
}
