import { refuse, type Refusal } from '../../engine/refusal';
import { keyOf, nearest } from '../loose-names';

const BULLETS = /^(?:[\s\u200b>*•◦▪‣·–—+=#-]|\d{1,2}[.)]\s|\[\*\])+/u;
const FORUM_TAGS = /\[\/?(?:b|i|u|code|list|quote|spoiler)\]|\*\*|__/gi;
const POINTS =
  /\s*(?:[[(]\s*(?:\d[\d,]*\s*(?:pts?\.?|points?|p)?(?:\s*each)?)\s*[\])]|[-–—=:,@]?\s*\b\d[\d,]*\s*(?:pts?\b\.?|points?\b)(?:\s*each)?)/gi;

export const withoutBullet = (line: string): string => line.replace(BULLETS, '');

export const withoutMarkup = (text: string): string =>
  withoutBullet(text.replace(FORUM_TAGS, '')).replace(/[\s*=+#]+$/, '');

/** Typed costs are never trusted: the army is priced again. */
export const withoutPoints = (text: string): string => text.replace(POINTS, '').trim();

/** "1,980 of 2,000" gives 1980 and 2000. */
export const figuresOf = (text: string): number[] =>
  (text.match(/\d{1,3}(?:[,. \u00a0]\d{3})+(?!\d)|\d+/g) ?? []).map((figure) => Number(figure.replace(/\D/g, '')));

export const isNone = (text: string): boolean => ['', 'none', 'no', 'na'].includes(keyOf(text));

const QUOTED = /^["“„](.*)["”“]$/su;

/** A name runs to the end of its line, so it needs quotes only if it holds a line break or would lose its ends. */
export const quoted = (name: string): string =>
  /\p{Cc}/u.test(name) || QUOTED.test(name) ? JSON.stringify(name) : name;

export function unquoted(text: string): string {
  const inner = QUOTED.exec(text)?.[1];
  if (inner === undefined) return text;
  try {
    return String(JSON.parse(`"${inner}"`));
  } catch {
    return inner;
  }
}

export const itemsOf = (text: string): string[] =>
  text
    .split(/[,;、，]/)
    .map((item) => item.trim())
    .filter((item) => item.includes('{') || !isNone(item));

/** An id in braces stands where a name would be taken for another. */
export const BRACED = /\{([a-z0-9-]{1,40})\}/i;

export interface Named {
  id: string;
  name: string;
}

export function findNamed<T extends Named>(typed: string, things: readonly T[]): T | undefined {
  const id = BRACED.exec(typed.replaceAll(/\{\{\w*\}\}/g, ''))?.[1]?.toLowerCase();
  if (id) return things.find((thing) => thing.id === id);
  const keys = [typed, withoutPoints(typed)].map(keyOf).filter(Boolean);
  const withKey = (key: string) =>
    things.find(({ name }) => keyOf(name) === key) ?? things.find((thing) => keyOf(thing.id) === key);
  return keys.map(withKey).find(Boolean);
}

export function unknown(what: string, typed: string, things: readonly { name: string }[]): Refusal {
  const near = nearest(typed, things);
  return refuse(`there is no ${what} called “${typed.slice(0, 60)}”.${near ? ` The nearest is “${near.name}”.` : ''}`);
}

/** The thing's name, if that reads back as it. */
export function labelOf(id: string, things: readonly Named[]): string {
  const name = things.find((thing) => thing.id === id)?.name.replace(/[\s,;、，]+/g, ' ') ?? '';
  return !isNone(name) && !/^\d+ ?[x×] /i.test(name) && findNamed(name, things)?.id === id ? name : `{${id}}`;
}
