import { unique } from '../../engine/collections';
import { keyOf } from '../loose-names';
import { type RangedWeapon, type Weapon, weaponSchema, type WeaponTag } from '../weapon';
import { cellOf, type Entry, isRanged, isWeaponRow, type Row } from './entry';
import { figuresIn, isNothing } from './figures';
import { fitted } from './ids';
import { lookOf } from './looks';
import type { Note } from './notes';

// prettier-ignore
const TAGS = new Map<string, WeaponTag>([
  ['b', 'blast'], ['d', 'disposable'], ['discard', 'disposable'], ['f', 'fire'], ['la', 'limited-ammo'],
  ['mt', 'multi-target'], ['p', 'penetration'], ['ps', 'piercing-strike'], ['pb', 'point-blank'], ['sa', 'small-arms'],
  ['sn', 'sniper'], ['sp', 'spray'], ['v', 'volley'], ['rq', 'reload-quick'], ['rf', 'reload-quick'],
  ['quick', 'reload-quick'], ['fast', 'reload-quick'], ['rs', 'reload-slow'], ['slow', 'reload-slow'],
]);

/** A rule such as "Blast <B>" only spells out a tag. */
export const tagNamedBy = ({ type, name }: Row): string | undefined =>
  type === 'rule' ? /<([^<>]+)>$/.exec(name)?.[1] : undefined;

/** Tags are typed in the Tags column, in the Reload column or as linked rules. The first reload among them stands. */
function tagsOf(row: Row, entry: Entry, note: Note): WeaponTag[] {
  const columns = [cellOf(row, 'tags') ?? '', cellOf(row, 'reload') ?? ''].filter((text) => !isNothing(text));
  // In an entry of several weapons, a linked rule may be any one's.
  const rules = entry.rows.filter(isWeaponRow).length > 1 ? [] : entry.rows.map(tagNamedBy);
  const typed = [...columns, ...rules].flatMap((text) => text?.match(/[^\s<>,]+/g) ?? []);
  const tags = unique(
    typed.flatMap((text): WeaponTag | [] => {
      const isWideBlast = /^\dxb$/i.test(text);
      const tag = isWideBlast ? 'blast' : TAGS.get(keyOf(text));
      if (isWideBlast) note('weapon', `<${text}> as a plain Blast`);
      if (!tag) note('ignored', `the tag <${text}>`);
      return tag ?? [];
    }),
  );
  const [reload, rival] = tags.filter((tag) => tag.startsWith('reload'));
  if (rival) note('weapon', `${row.name} has both reloads, and takes the ${reload?.replace('reload-', '')} one`);
  return tags.filter((tag) => tag !== rival);
}

const CLASSES: [RegExp, RangedWeapon['class']][] = [
  [/^low/i, 'low-calibre'],
  [/^med/i, 'medium-calibre'],
  [/^high/i, 'high-calibre'],
  [/^expl/i, 'explosive'],
  [/^beam/i, 'beam'],
];

function classOf(row: Row, note: Note): RangedWeapon['class'] {
  const text = cellOf(row, 'class') ?? '';
  const named = CLASSES.find(([pattern]) => pattern.test(text))?.[1];
  if (!named) note('weapon', `the class “${text}” as Medium Calibre`);
  return named ?? 'medium-calibre';
}

function mountOf(row: Row, { group }: Entry, note: Note): Weapon['mount'] {
  const text = cellOf(row, 'equip') ?? '';
  const isCarried = /^(c|carried)$/i.test(text);
  if (isCarried && /mounted/i.test(group))
    note('weapon', `${row.name} as mounted, where it is listed, though it is “C”`);
  if (isCarried) return /mounted/i.test(group) ? 'mounted' : 'carried';
  if (/^(m|mounted)$/i.test(text)) return 'mounted';
  const isEither = /^c ?\/ ?m$/i.test(text);
  if (isEither && /carr.?ed/i.test(group)) return 'carried';
  if (!isEither || !/mounted/i.test(group))
    note('weapon', `${row.name}, which is “${text.split(' (')[0]}”, as mounted`);
  return 'mounted';
}

/** A swarm's "1 x Integrity" is its type's own rule. */
const shotsIn = (text = '') =>
  /^1?d6/i.test(text) ? 'D6' : /^\d+( ?shots?| x integ.*)?$/i.test(text) && parseInt(text);

/** Undefined if a figure cannot be read. Its id is left to the caller. */
export function weaponOf(row: Row, entry: Entry, points: number, note: Note): Weapon | undefined {
  const figure = (...keys: string[]) => figuresIn(cellOf(row, ...keys))[0];
  const [critical = '', dexterity = ''] = [cellOf(row, 'crit', 'critical'), cellOf(row, 'dex')];
  const isAlone = entry.rows.every((other) => other === row || other.type === 'rule');
  // An entry is named for its unit. Its row often keeps the name of a whole class of weapons.
  const name = fitted(isAlone ? entry.name : row.name);
  const range = figuresIn(cellOf(row, 'range'));
  const named = { ...row, name };
  const parsed = weaponSchema.safeParse({
    ...{ id: 'weapon', name, points, look: 'built-in' },
    mount: mountOf(named, entry, note),
    tags: tagsOf(named, entry, note),
    accuracy: figure('acc', 'accuracy'),
    critical: isNothing(critical) ? null : figuresIn(critical)[0],
    damage: figure('dam', 'damage'),
    ...(isRanged(row)
      ? {
          kind: 'ranged',
          class: classOf(row, note),
          dice: shotsIn(cellOf(row, 'shots')),
          range: range.length === 1 ? [0, ...range] : range,
        }
      : {
          kind: 'melee',
          class: /beam/i.test(`${name} ${row.original}`) ? 'beam' : 'solid',
          dice: figure('attack'),
          dexterity: isNothing(dexterity) ? 0 : Number(dexterity.replace(/[−–]/, '-')),
        }),
  });
  return parsed.success ? { ...parsed.data, look: lookOf(parsed.data) } : undefined;
}
