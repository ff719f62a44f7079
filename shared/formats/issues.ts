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

/** What a schema found wrong, as one short sentence that says where. */
export function describeIssues({ issues }: z.ZodError): string {
  const causes = issues.flatMap(causesOf);
  const shown = causes.slice(0, MOST_SHOWN).map((cause) => {
    const message = cause.message.replace('Invalid input: ', '').replace('received undefined', 'but it is missing');
    return [placeOf(cause), message].filter(Boolean).join(': ').slice(0, LONGEST);
  });
  const more = causes.length - shown.length;
  return `${shown.join('; ')}${more > 0 ? `; and ${more} more` : ''}.`;
}
