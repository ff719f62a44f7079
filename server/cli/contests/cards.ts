import type { Loadout } from '#shared/cards/deck';
import type { Refusal } from '#shared/engine/refusal';
import { stockCardsOf } from '#shared/formats/any-deck';
import { type CardOf, type Deck, stockDecksOf } from '#shared/formats/cards';
import { type CardGameId, GAME_NAMES } from '#shared/protocol/games';
import { isDeck } from '#shared/protocol/hangar';
import { cardStock } from '../../content';
import { InputError, usable } from '../input-error';
import type { Contest } from '../../simulation/contest';
import { type ContestOptions, refuseFlags } from './options';
import { importedFrom } from './imported';

async function deckAt(game: CardGameId, path: string, lists: string[]): Promise<Deck> {
  const shipped = [...stockDecksOf(cardStock, game).keys()].join(', ');
  const missing = `There is no file or deck called "${path}". Sortie comes with: ${shipped}.`;
  const deck = (await importedFrom(path, lists, missing)).find(isDeck);
  if (!deck) throw new InputError(`${path} is not a deck.`);
  return deck;
}

interface CardContest<G extends CardGameId, Terms> {
  game: G;
  /** The decks that play unless others are named. */
  usual: string[];
  agree(decks: Deck<G>[], stock: ReadonlyMap<string, CardOf<G>>): Terms | Refusal;
}

export async function cardContest<G extends CardGameId, Terms extends { decks: Loadout[] }>(
  { game, usual, agree }: CardContest<G, Terms>,
  options: ContestOptions,
): Promise<Contest<Terms>> {
  refuseFlags(options, ['scenario', 'armies'], game);
  const { decks: names = usual, with: lists = [] } = options;
  const decks: Deck<G>[] = [];
  for (const name of names) {
    const deck = cardStock.decks.get(name) ?? (await deckAt(game, name, lists));
    if (deck.game !== game)
      throw new InputError(`${name} is a deck for ${GAME_NAMES[deck.game]}. Add --game ${deck.game}.`);
    decks.push(deck as Deck<G>);
  }
  const terms = usable(agree(decks.length === 1 ? [...decks, ...decks] : decks, stockCardsOf(cardStock, game)));
  // Through JSON, as at a table: a field that an importer left undefined would spoil the patches of a match file.
  const setup: Terms = JSON.parse(JSON.stringify(terms));
  const teams = setup.decks.map(({ name }) => name);
  return {
    setup,
    title: teams.join(' against '),
    sides: teams.map((name, team) => ({ name, team })),
    teams,
    size: 'the game has 2 sides',
  };
}
