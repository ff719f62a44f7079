import { keyOf } from '../loose-names';
import { isCustom, type Profile } from '../profile';
import { BRACED, withoutMarkup, withoutPoints } from './typing';

/** The line that opens a unit. */
export interface Head {
  count: number | undefined;
  /** As typed, for when it is not known. */
  name: string;
  /** All that the name fits, stock first. */
  profiles: Profile[];
  /** Whatever follows the name: weapons and other options. */
  rest: string;
  /** It gave an id, and not just a name. */
  isExact: boolean;
}

const COUNT_BEFORE = /^(?:[x×] ?(\d{1,4})\s|(\d{1,4})(?: ?[x×*]\s|\s|[x×]))\s*/i;
const COUNT_AFTER = /(?:\s[([]?(?:[x×*] ?(\d{1,4})|(\d{1,4}) ?[x×])[)\]]?|×(\d{1,4}))(?=$|\s*[:,([–—-]|\s+with\b)/i;
const NAME_ENDS = /:|,|\t|\s[-–—]\s|\swith\s|\sw\/|\s?[([]/gi;
const MOST_ENDS = 8;

const countIn = (match: RegExpExecArray | null) => (match ? Number(match.slice(1).find(Boolean)) : undefined);

export class Heads {
  private readonly byKey = new Map<string, Profile[]>();

  constructor(private readonly profiles: ReadonlyMap<string, Profile>) {
    const stockFirst = [...profiles.values()].toSorted((a, b) => Number(isCustom(a)) - Number(isCustom(b)));
    for (const part of ['name', 'id'] as const)
      for (const profile of stockFirst) {
        const key = keyOf(profile[part]);
        const known = this.byKey.get(key) ?? [];
        if (key && (part === 'name' || known.length === 0)) this.byKey.set(key, [...known, profile]);
      }
  }

  read(line: string): Head {
    const text = withoutMarkup(line).normalize('NFKC');
    const before = COUNT_BEFORE.exec(text);
    const braced = [...text.matchAll(new RegExp(BRACED, 'gi'))].at(-1);
    if (braced && withoutPoints(text.slice(braced.index + braced[0].length)) === '') {
      const profile = this.profiles.get(braced[1]?.toLowerCase() ?? '');
      const name = text.slice(before?.[0].length, braced.index).trim() || braced[0];
      return { count: countIn(before), name, profiles: profile ? [profile] : [], rest: '', isExact: true };
    }
    // A name may itself hold figures, as "Zaku II (2)" does, so the readings that strip least come first.
    const bare = withoutPoints(text);
    const readings = [text.replace(/\s*\[\d+ pts\]$/, ''), bare].flatMap((whole) => {
      const [start, end] = [COUNT_BEFORE.exec(whole), COUNT_AFTER.exec(whole)];
      return [
        ...(start ? [this.split(whole.slice(start[0].length), countIn(start))] : []),
        ...(end ? [this.split(whole.replace(COUNT_AFTER, ''), countIn(end))] : []),
        this.split(whole, undefined),
      ];
    });
    const known = readings.filter(({ profiles }) => profiles.length > 0);
    const last = known.findLast(({ count }) => count !== undefined) ?? known.at(-1);
    return known.find(({ rest }) => rest === '') ?? last ?? this.guess(bare);
  }

  private guess(text: string): Head {
    const [start, end] = [COUNT_BEFORE.exec(text), COUNT_AFTER.exec(text)];
    const [name = ''] = (start ? text.slice(start[0].length) : text.replace(COUNT_AFTER, '')).split(NAME_ENDS);
    return { count: countIn(start ?? end), name: name.trim(), profiles: [], rest: '', isExact: false };
  }

  /** The longest start of the text that names a profile. */
  private split(text: string, count: number | undefined): Head {
    const ends = [...text.matchAll(NAME_ENDS)].slice(0, MOST_ENDS).map(({ index }) => index);
    const named = (end: number) => {
      const key = keyOf(text.slice(0, end));
      return this.byKey.get(key) ?? this.byKey.get(key.replace(/s$/, ''));
    };
    const end = [...ends, text.length].findLast(named) ?? text.length;
    const rest = text.slice(end).replace(/^\s*(?:with\s|w\/|[:,–—-])/i, '');
    const items = /^\s*[([]/.test(rest) ? rest.replace(/[([]/, '').replace(/[)\]]([^)\]]*)$/, ',$1') : rest;
    return { count, name: text.slice(0, end), profiles: named(end) ?? [], rest: items.trim(), isExact: false };
  }
}
