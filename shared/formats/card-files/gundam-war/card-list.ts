import { rankedBy, unique } from '../../../engine/collections';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import { counted } from '../../../engine/words';
import { identityOf } from '../../../gundam-war/names';
import { MOST_CARDS } from '../../cards';
import type { Card } from '../../gundam-war/card';
import { LONGEST_CARD_TEXT } from '../../card-fields';
import type { ReadCards } from '../game';
import { fewOf, quote, some } from '../limits';
import { cardOf, type Oddity, type RawCard, type ReadCard } from './card-row';

/** `place` is where it stands in its file, such as "Line 3". */
export type PlacedRow = { place: string } & ({ raw: RawCard } | Refusal);

const ODDITIES: Record<Oddity, string> = {
  kind: 'Of a kind that is not enforced, and so manual',
  colour: 'With no known colour, and so purple and manual',
  cost: 'With a cost that is missing or not a plain figure, and so manual',
  stats: 'With stats that are missing, X or twofold, and so manual',
  terrain: 'With no terrain aptitude, and so unable to sortie until you edit it',
  cut: `With text that is cut to the limit of ${LONGEST_CARD_TEXT} characters`,
};

/** Thousands of cards may share a fault, so each is told once, with a count. */
function notesOn(read: ReadCard[], reprints: number, renumbered: string[]): string[] {
  const manual = read.filter(({ card }) => card.manual).length;
  const sightings = new Map<string, number>();
  for (const word of read.flatMap(({ unknown }) => unknown)) sightings.set(word, (sightings.get(word) ?? 0) + 1);
  const unknown = rankedBy([...sightings.keys()].filter(Boolean), (word) => sightings.get(word) ?? 0);
  return [
    manual > 0 &&
      `Manual cards: ${manual} of ${read.length}. Their costs, stats and known keywords are enforced; their players carry out the rest.`,
    ...Object.entries(ODDITIES).map(([oddity, told]) => {
      const numbers = read.flatMap(({ card, oddities }) => (oddities.includes(oddity as Oddity) ? card.number : []));
      return numbers.length > 0 && `${told}: ${counted(numbers.length, 'card')}, ${some(numbers)}.`;
    }),
    unknown.length > 0 && `These keywords are not enforced, and are kept as text: ${some(unknown)}.`,
    reprints > 0 &&
      `Left out as reprints, with the name, colour and number of an earlier card: ${counted(reprints, 'row')}.`,
    renumbered.length > 0 &&
      `Given a mark, as another card has the same colour and number: ${some(unique(renumbered))}.`,
  ].filter((note) => note !== false);
}

/** A faulty row costs only itself. */
export function gatherCards(rows: PlacedRow[]): ReadCards<Card> | Refusal {
  const [kept, sharing] = [new Map<string, ReadCard>(), new Map<string, number>()];
  const [problems, renumbered]: [string[], string[]] = [[], []];
  for (const row of rows) {
    const read = isRefusal(row) ? row : cardOf(row.raw);
    if (isRefusal(read)) {
      problems.push(
        `${row.place}${'raw' in row && row.raw.name ? `: ${quote(row.raw.name)}` : ''} is left out: ${read.refused}`,
      );
      continue;
    }
    const [identity, { number }] = [identityOf(read.card), read.card];
    if (kept.has(identity)) continue;
    const serial = (sharing.get(number) ?? 0) + 1;
    sharing.set(number, serial);
    if (serial > 1) renumbered.push((read.card.number = `${number}~${serial}`.slice(-24)));
    kept.set(identity, read);
    if (kept.size > MOST_CARDS) return refuse(`A list has at most ${MOST_CARDS.toLocaleString('en')} cards.`);
  }
  const read = [...kept.values()];
  return {
    cards: read.map(({ card }) => card),
    problems: rows.length === 0 ? ['The list has no cards.'] : fewOf(problems),
    warnings: notesOn(read, rows.length - read.length - problems.length, renumbered),
  };
}
