import type { Deck } from '#shared/formats/cards';
import { importFiles, LARGEST_IMPORT } from '#shared/formats/hangar-file';
import { agreeDuel, type DuelTerms } from '#shared/ms-war/deck';
import { isDeck } from '#shared/protocol/hangar';
import { cardStock, catalogue } from '../../content';
import { InputError, usable } from '../input-error';
import { bytesOf } from '../named-file';
import { type Contest, type ContestOptions, refuseFlags } from './contest';

const inputAt = async (name: string, ifMissing: string) => ({
  name,
  bytes: usable(await bytesOf(name, LARGEST_IMPORT, ifMissing)),
});

/** Reads a deck in any form that the hangar takes, together with the card lists that it needs. */
async function deckAt(path: string, lists: string[]): Promise<Deck> {
  const shipped = [...cardStock.decks.keys()].join(', ');
  const inputs = [await inputAt(path, `There is no file or deck called "${path}". Sortie comes with: ${shipped}.`)];
  for (const list of lists) inputs.push(await inputAt(list, `There is no file called "${list}".`));
  const [read, ...others] = importFiles(inputs, { ...catalogue, ...cardStock });
  const faulty = others.find(({ files }) => files.length === 0) ?? (read?.problems.length ? read : undefined);
  if (faulty) throw new InputError(`${faulty.name}: ${faulty.problems.join(' ')}`);
  const deck = read?.files.find(isDeck);
  if (!deck) throw new InputError(`${path} is not a deck.`);
  return deck;
}

export async function contestOf(options: ContestOptions): Promise<Contest<DuelTerms>> {
  refuseFlags(options, ['scenario'], 'ms-war');
  const { decks: names = ['tidewatch', 'ash-caravan'], with: lists = [] } = options;
  const decks: Deck[] = [];
  for (const name of names) decks.push(cardStock.decks.get(name) ?? (await deckAt(name, lists)));
  const setup = usable(agreeDuel(decks.length === 1 ? [...decks, ...decks] : decks, cardStock.cards));
  const teams = setup.decks.map(({ name }) => name);
  return {
    setup,
    title: teams.join(' against '),
    sides: teams.map((name, team) => ({ name, team })),
    teams,
    size: 'the game has 2 sides',
  };
}
