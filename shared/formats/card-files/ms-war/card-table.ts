import { counted, listed } from '../../../engine/words';
import { unique } from '../../../engine/collections';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import { MOST_CARDS } from '../../cards';
import { LONGEST_CARD_TEXT } from '../../card-fields';
import { type Card, msWarCardSchema } from '../../ms-war-card';
import type { ReadCards } from '../game';
import { fewOf, MOST_NAMED, quote, some } from '../limits';
import type { Table } from '../table';
import { cardOf, isMission } from './card-row';
import type { Field } from './columns';
import { MS_WAR } from './game';

const SUFFIX = /-\d{1,2}$/;

export const isLackeyList = ({ fields }: Table<Field>): boolean =>
  fields.includes('image') && fields.includes('set') && !fields.includes('number');

function whyIncomplete(table: Table<Field>): Refusal | undefined {
  const has = (field: Field) => table.fields.includes(field);
  const missing = [
    ...(has('number') || has('image') ? [] : ['Number']),
    ...(has('name') ? [] : ['Name']),
    ...(has('cost') ? [] : ['Cost']),
  ];
  if (missing.length === 0) return undefined;
  const unread = table.unread.length > 0 ? ` These headers are not known: ${some(table.unread)}.` : '';
  return refuse(`The card list has no column for ${listed(missing)}.${unread}`);
}

/** LackeyCCG needs names to differ, so its lists number the cards that share one: Leo-1, Leo-2. */
function withoutSuffixes(cards: Card[]): Card[] {
  const sharing = new Map<string, number>();
  for (const base of cards.map(({ name }) => name.replace(SUFFIX, ''))) sharing.set(base, (sharing.get(base) ?? 0) + 1);
  return cards.map((card) => {
    const name = card.name.replace(SUFFIX, '');
    return name && name !== card.name && (sharing.get(name) ?? 0) > 1
      ? msWarCardSchema.parse({ ...card, name, alias: card.name })
      : card;
  });
}

/** A faulty row costs only itself. */
export function readCardTable(table: Table<Field>): ReadCards<Card> | Refusal {
  const isForeign =
    isLackeyList(table) && !table.rows.some(({ cells }) => MS_WAR.printedNumber.test(cells.image ?? ''));
  if (isForeign && table.rows.length > 0)
    return refuse(`This LackeyCCG list is for another game: no ImageFile starts with a number of ${MS_WAR.title}.`);
  const incomplete = whyIncomplete(table);
  if (incomplete) return incomplete;

  const seen = new Map<string, { card: Card; line: number }>();
  const [problems, warnings, missions, others]: [string[], string[], string[], string[]] = [[], [], [], []];
  for (const { line, cells, filled, isOverlong } of table.rows) {
    const [first = ''] = filled;
    if (isMission(cells)) missions.push(cells.name ?? first);
    else if (filled.length === 1 ? !MS_WAR.printedNumber.test(first) : /^(grand |sub)?totals?:?$/i.test(first))
      warnings.push(`Line ${line}: ${quote(first)} is not a card, and is skipped.`);
    else {
      const read = isOverlong
        ? refuse('it has more cells than the header. Quote a cell that holds a comma.')
        : cardOf(cells);
      const leftOut = `Line ${line}: ${quote(cells.name || first)} is left out:`;
      const earlier = isRefusal(read) ? undefined : seen.get(read.card.number);
      if (isRefusal(read)) problems.push(`${leftOut} ${read.refused}`);
      else if (!earlier) {
        seen.set(read.card.number, { card: read.card, line });
        others.push(...read.others.slice(0, MOST_NAMED));
        if (read.isCut) warnings.push(`Line ${line}: the text is cut to the limit of ${LONGEST_CARD_TEXT} characters.`);
      } else if (JSON.stringify(earlier.card) === JSON.stringify(read.card))
        warnings.push(`${leftOut} it repeats line ${earlier.line}.`);
      else problems.push(`${leftOut} line ${earlier.line} already has the number ${read.card.number}.`);
    }
  }
  if (seen.size > MOST_CARDS) return refuse(`A list has at most ${MOST_CARDS.toLocaleString('en')} cards.`);
  const cards = [...seen.values()].map(({ card }) => card);
  const notes = [
    missions.length > 0 && `${counted(missions.length, 'card')} left out, as ${MS_WAR.retired.why}: ${some(missions)}.`,
    table.fields.includes('limited') && 'The Limited column is ignored: rules 2.1 limit six cards, by their numbers.',
    others.length > 0 && `The rules have no keyword for ${some(unique(others))}, so that is kept as text.`,
    table.unread.length > 0 && `These columns are not read: ${some(table.unread)}.`,
  ].filter((note) => note !== false);
  return {
    cards: isLackeyList(table) ? withoutSuffixes(cards) : cards,
    problems: cards.length + problems.length === 0 ? ['The list has no cards.'] : fewOf(problems),
    warnings: [...notes, ...fewOf(warnings)],
  };
}
