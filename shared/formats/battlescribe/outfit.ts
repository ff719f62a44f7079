import { range, unique } from '../../engine/collections';
import { keyOf } from '../loose-names';
import {
  type AbilityTaken,
  type ManualAbility,
  MOST_ABILITIES,
  MOST_WEAPONS,
  type Profile,
  type ShieldSize,
} from '../profile';
import type { Weapon } from '../weapon';
import { bareName, designationOf, HIGHEST_LEVEL, levelOf, ruleNamed, sizeNamed } from './abilities';
import {
  cellOf,
  type Entry,
  isCommander,
  isLauncherRow,
  isShieldRow,
  isUnitRow,
  isWeaponRow,
  optionsOf,
  rankOf,
  type Row,
} from './entry';
import { fitted, freshId, freshName } from './ids';
import type { Note } from './notes';
import { tagNamedBy, weaponOf } from './weapons';

/** What an army's line must list, to take one entry. */
export interface Picks {
  weapons: string[];
  abilities: string[];
  shield?: ShieldSize;
}

export interface Setting {
  note: Note;
  /** A roster's counts are what it took. A catalogue's are the most that may be taken. */
  isRoster: boolean;
  known?: Profile | undefined;
  friendNamed(name: string): string | undefined;
}

/** These rows and rules restate what a unit's type, launcher or post does here. */
const RESTATED = /^(mobilearmour|funnellauncher|(funnel|bit)swarms?|command|commandersandmorale?|orders)$/;

const isAbilityRow = (row: Row) =>
  ![isUnitRow, isWeaponRow, isShieldRow, isLauncherRow].some((is) => is(row)) && row.type !== 'rule';

const textOf = (row: Row) =>
  cellOf(row, 'description') ?? row.cells.map(({ name, text }) => `${name} ${text}`).join(', ');

const sameFigures = (a: Weapon, b: Weapon) => JSON.stringify({ ...a, id: '' }) === JSON.stringify({ ...b, id: '' });

/** Sorts a unit's entries into the weapons, shields and abilities of a profile. */
export class Outfit {
  readonly weapons: Weapon[] = [];
  readonly abilities: AbilityTaken[] = [];
  readonly manual: ManualAbility[] = [];
  readonly shields: { size: ShieldSize; points: number }[] = [];
  /** By the id of each entry. */
  readonly picks = new Map<string, Picks>();

  constructor(
    unit: Entry,
    private readonly setting: Setting,
  ) {
    // The unit's own rows come with it, and its cost is its base cost.
    const free = { ...unit, cost: 0, count: 1, required: true, children: [] };
    const own = unit.rows.map((row) => ({ ...free, name: row.name, rows: [row] }));
    const entries = [...own, ...optionsOf(unit)].filter(
      (entry) => !rankOf(entry) && !isCommander(entry) && !entry.rows.some(isLauncherRow),
    );
    for (const entry of entries) this.arm(entry);
    // An ability may designate any of the weapons.
    for (const entry of entries) this.fit(entry);
  }

  /** Keeps as text, at its cost, what cannot be played by the referee. */
  keep(entry: Entry, name: string, text: string, points: number): void {
    if (this.manual.length === MOST_ABILITIES) return this.setting.note('excess', name);
    const id = freshId(`manual ${name}`, this.manual);
    const optional = !entry.required;
    this.manual.push({ id, name: fitted(name), text, points: Math.round(points), ...(optional && { optional }) });
    if (optional) this.picksOf(entry).abilities.push(id);
  }

  private picksOf({ id }: Entry): Picks {
    const picks = this.picks.get(id) ?? { weapons: [], abilities: [] };
    this.picks.set(id, picks);
    return picks;
  }

  private arm(entry: Entry): void {
    const { note, known } = this.setting;
    // A roster does not say which group offered a weapon.
    const group = entry.group || (known?.weapons.find(({ name }) => name === entry.name)?.mount ?? '');
    const rows = entry.rows.filter(isWeaponRow);
    const cost = entry.rows.some(isAbilityRow) ? 0 : entry.cost;
    if (rows.length > 1 && cost > 0) note('shared', entry.name);
    for (const [place, row] of rows.entries()) {
      const points = Math.floor(cost / rows.length) + (place === 0 ? cost % rows.length : 0);
      const weapon = weaponOf(row, { ...entry, group }, Math.round(points), note);
      if (weapon) this.offer(entry, weapon);
      else {
        note('unreadWeapon', row.name);
        this.keep(entry, row.name, textOf(row).slice(0, 2000), points);
      }
    }
  }

  private offer(entry: Entry, weapon: Weapon): void {
    const twin = this.weapons.find((other) => sameFigures(other, weapon));
    const copies = Math.min(entry.count - Number(twin !== undefined), MOST_WEAPONS);
    const { weapons: picked } = this.picksOf(entry);
    if (twin) picked.push(twin.id);
    for (const _ of range(copies)) {
      if (this.weapons.length === MOST_WEAPONS) return this.setting.note('excess', weapon.name);
      const id = freshId(weapon.name, this.weapons);
      const name = freshName(weapon.name, (taken) => this.weapons.some((other) => other.name === taken));
      this.weapons.push({ ...weapon, id, name });
      picked.push(id);
    }
  }

  private fit(entry: Entry): void {
    const { note } = this.setting;
    const { name, rows, cost } = entry;
    const [listed, isArmed] = [rows.filter(isAbilityRow), rows.some(isWeaponRow)];
    const rules = rows.filter((row) => row.type === 'rule' && !tagNamedBy(row));
    const shield = rows.find(isShieldRow);
    const size = shield && !isArmed && listed.length === 0 ? sizeNamed(shield.name) : undefined;
    if (size) {
      if (!this.shields.some((other) => other.size === size)) this.shields.push({ size, points: Math.round(cost) });
      this.picksOf(entry).shield = size;
    } else if (shield) note('ignored', `${shield.name} within ${name}`);

    const isBare = !size && !isArmed && listed.length === 0;
    if (isBare && !rows.some(isUnitRow) && !rows.some(tagNamedBy) && (cost !== 0 || entry.children.length === 0))
      return this.train(entry, rules[0] ?? { type: 'rule', name, original: name, cells: [] }, cost);
    listed.forEach((row, place) => this.train(entry, row, place === 0 ? cost : 0));
    for (const rule of rules) {
      note('rule', rule.name);
      this.keep(entry, rule.name, textOf(rule), 0);
    }
  }

  private train(entry: Entry, row: Row, cost: number): void {
    const { note, isRoster, friendNamed } = this.setting;
    const isAlone = entry.rows.filter(isAbilityRow).length <= 1;
    const [name, text] = [isAlone ? entry.name : row.name, textOf(row).slice(0, 2000)];
    const names = [name, row.name, row.original];
    if (cost === 0 && names.some((each) => RESTATED.test(keyOf(each)))) return;
    const rule = ruleNamed(names);
    const count = isRoster || rule?.levels ? entry.count : 1;
    const points = Math.round(cost * count);
    const designation = rule && designationOf({ rule, names, text }, this.weapons, friendNamed);
    if (!rule || !designation) {
      note(rule ? 'undesignated' : 'manual', rule ? name : bareName(name));
      const uses = entry.count > 1 ? ` ${isRoster ? 'Taken' : 'The file allows it'} ${entry.count} times.` : '';
      return this.keep(entry, name, text.slice(0, 2000 - uses.length) + uses, points);
    }

    const level = rule.levels && levelOf(rule, name, count, cost);
    // What is free is part of the machine, unless it ties the player's hands.
    const optional = !entry.required && (points !== 0 || rule.names !== undefined);
    const taken = {
      ...{ id: rule.id, points, ...designation },
      ...(level && { level: Math.min(level, HIGHEST_LEVEL, rule.levels ?? 1) }),
      ...(optional && { optional }),
    };
    if (!this.enlist(taken)) {
      note('undesignated', name);
      return this.keep(entry, name, text, points);
    }
    if (level && level > HIGHEST_LEVEL) note('excess', `${name} at level ${level}`);
    if (level && !isRoster && count > 1) note('level', `${rule.name} at ${level}`);
    if (!level && entry.count > 1) note('once', name);
    if (!keyOf(name).includes(keyOf(rule.name))) note('alias', `${bareName(name)} as ${rule.name}`);
    if (taken.weapon && this.abilities.find(({ id }) => id === rule.id)?.weapons) note('designated', rule.name);
    if (optional) this.picksOf(entry).abilities.push(rule.id);
  }

  /** A profile lists a rule once, so entries that differ only in their weapon become one, with a choice of weapons. */
  private enlist(taken: AbilityTaken): boolean {
    const twin = this.abilities.find(({ id }) => id === taken.id);
    if (!twin) return this.abilities.length < MOST_ABILITIES && this.abilities.push(taken) > 0;
    if (twin.points !== taken.points || twin.level !== taken.level || twin.optional !== taken.optional) return false;
    const weapons = unique([twin, taken].flatMap((each) => each.weapons ?? each.weapon ?? []));
    if (weapons.length > 1) twin.weapons = weapons;
    return true;
  }
}
