import type * as z from 'zod';

const MOST_SHOWN = 3;
const LONGEST = 200;

type Issue = z.core.$ZodIssue;

/** Of a union's branches, the one that got furthest is the one that was meant. */
function causesOf(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const depth = (branch: Issue[]) => Math.max(...branch.map(({ path }) => path.length));
  const [meant] = issue.errors.toSorted((a, b) => depth(b) - depth(a) || a.length - b.length);
  return meant?.flatMap((cause) => causesOf({ ...cause, path: [...issue.path, ...cause.path] })) ?? [issue];
}

const placeOf = ({ path }: Issue) =>
  path.map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index > 0 ? '.' : ''}${String(key)}`)).join('');

/** The line of a file on which a value stands. */
export type LineOf = (path: readonly PropertyKey[]) => number;

const COUNTED = new Map<PropertyKey | undefined, string>([
  ['terrain', 'piece'],
  ['sides', 'side'],
]);

/** The piece or side that a path leads into, counted from 1 as people do. */
export function thingAt(path: readonly PropertyKey[]): string | undefined {
  const depth = path.findIndex((key, index) => typeof key === 'number' && COUNTED.has(path[index - 1]));
  return depth < 0 ? undefined : `${COUNTED.get(path[depth - 1])} ${Number(path[depth]) + 1}`;
}

function whereIs(issue: Issue, lineOf: LineOf): string {
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  return [`line ${lineOf(path)}`, thingAt(path), placeOf(issue)].filter(Boolean).join(', ');
}

/** What a schema found wrong, as one short sentence that says where. */
export function describeIssues({ issues }: z.ZodError, lineOf?: LineOf): string {
  const causes = issues.flatMap(causesOf);
  const shown = causes.slice(0, MOST_SHOWN).map((cause) => {
    const message = cause.message.replace('Invalid input: ', '').replace('received undefined', 'but it is missing');
    return [lineOf ? whereIs(cause, lineOf) : placeOf(cause), message].filter(Boolean).join(': ').slice(0, LONGEST);
  });
  const more = causes.length - shown.length;
  return `${shown.join('; ')}${more > 0 ? `; and ${more} more` : ''}.`;
}

/** For what a server parses. A megabyte of nonsense has a million faults, and to list them all takes seconds. */
export const TO_FIRST_FAULT: z.core.ParseContextInternal<Issue> = { abortEarly: true };
