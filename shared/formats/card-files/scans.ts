import { rankedBy } from '../../engine/collections';
import { keyOf } from '../loose-names';
import { Finder } from './finder';
import type { Known } from './game';

/** What scanners and file managers add to a name. */
const TRIMMINGS = /^(?:scan|card|img)[ _-]+|[ _-]+(?:copy|front|scan|small|large|hq|hd)\b|\s?\(\d+\)$/gi;
const NOT_A_FACE = /(?:^|[\\/])(?:\.[^\\/]*$|__MACOSX[\\/])|\.(?:txt|csv|json|xml|dek|db|ini|pdf|zip)$/i;

/** The surest match comes first, so its place is how far it can be trusted. */
function candidatesFor<Card extends Known>(path: string, finder: Finder<Card>): (Card[] | undefined)[] {
  const stem = path.replace(/^.*[\\/]/s, '').replace(/\.[a-z]{3,4}$/i, '');
  const readings = [stem, stem.replace(TRIMMINGS, '')].map((text) => text.replace(/_|%20/g, ' '));
  const found = readings.flatMap((text) => [text, text.replaceAll('-', ' ')].map((each) => finder.find(each)));
  return [
    finder.pictured(path),
    ...found.map((each) => (each?.stray === undefined ? each?.cards : [])),
    ...found.map((each) => (keyOf(each?.stray ?? '').endsWith('back') ? [] : each?.cards)),
  ];
}

/**
 * The number of the card that each file shows, by the card's `image`, its number or its name. A card gets one file at
 * most, and a name that several cards share matches none.
 */
export function matchScans(fileNames: readonly string[], cards: Iterable<Known>): Map<string, string> {
  const finder = new Finder(cards);
  const matches = fileNames.flatMap((file) => {
    const candidates = NOT_A_FACE.test(file) ? [] : candidatesFor(file, finder);
    const doubt = candidates.findIndex((each) => each?.length === 1);
    return candidates[doubt]?.map(({ number }) => ({ file, number, doubt })) ?? [];
  });
  const files = new Map<string, string>();
  for (const { file, number } of rankedBy(matches, ({ doubt }) => -doubt))
    if (!files.has(number)) files.set(number, file);
  return new Map([...files].map(([number, file]) => [file, number]));
}
