import { isRefusal, refuse, type Refusal } from '../../engine/refusal';
import type { Army, ArmyUnit } from '../army';
import type { ImportContent } from '../imported';
import { factionNamed, keyOf, nearest, slipsBetween } from '../loose-names';
import { isCustom, type Profile } from '../profile';
import { DETAILS, readFaction, readOptions, readPaint } from './details';
import { type Head, Heads } from './heads';
import { type Offer, offerOf } from './options';
import { figuresOf, unknown, unquoted, withoutBullet, withoutMarkup, withoutPoints } from './typing';

/** A unit as far as it has been read, and how many there are of it. */
export interface Listed {
  line: number;
  count: number;
  unit: ArmyUnit;
  profile: Profile;
  offer: Offer;
  /** Its profile must travel with the army. */
  isCustom: boolean;
  /** The first label of each detail that was given. */
  given: Set<string>;
}

const LABELLED = /^([\p{L} ]{2,16})(?:\*\*)? ?[:：](.*)$/su;
const SHORT_NAME = 5;

const BY_LABEL = new Map(DETAILS.flatMap((detail) => detail.labels.map((label) => [keyOf(label), detail] as const)));

const LABELS = DETAILS.map(({ labels: [name] }) => ({ name }));
const SHORT_LABEL = 3;

/** Takes a list's lines one by one. */
export class List {
  readonly army: Partial<Pick<Army, 'name' | 'faction' | 'limit' | 'paint'>> = {};
  readonly units: Listed[] = [];
  readonly warnings: string[] = [];
  total: number | undefined;
  /** Something in it has the shape of a list's line. */
  isList = false;
  /** The unit that details belong to. It is null under a unit that is not known. */
  private current: Listed | null | undefined;
  private readonly heads: Heads;

  constructor(private readonly content: ImportContent) {
    this.heads = new Heads(content.profiles);
  }

  take(text: string, line: number): Refusal | undefined {
    const [, label = '', after = ''] = LABELLED.exec(withoutBullet(text)) ?? [];
    const value = (/^[\s*-]*\*\*\p{L}/u.test(text) ? after.replaceAll('**', '') : after).trim();
    const key = keyOf(label);
    const ofArmy = value === '' ? 'other' : this.takeOwn(key, value);
    if (ofArmy !== 'other') return ((this.isList = true), ofArmy);
    const detail = value === '' ? undefined : BY_LABEL.get(key);
    if (!detail) {
      const meant = this.current && value !== '' ? nearest(label, LABELS) : undefined;
      const isSlip = meant && label.length > SHORT_LABEL && slipsBetween(meant.name, label) <= 2;
      const fault = this.takeBare(text, line);
      return fault && isSlip ? unknown('heading', label, LABELS) : fault;
    }
    if (this.current === undefined) return refuse(`${label} comes before any unit.`);
    this.current?.given.add(detail.labels[0]);
    return this.current ? detail.read(value, this.current.unit, this.current.offer) : undefined;
  }

  private takeOwn(key: string, value: string): Refusal | undefined | 'other' {
    const isAbove = this.current === undefined;
    if (['army', 'armyname', 'list'].includes(key) || (isAbove && key === 'name')) this.army.name = unquoted(value);
    else if (key === 'faction') return this.set('faction', readFaction(value));
    else if (isAbove && key === 'paint') return this.set('paint', readPaint(value));
    else if (['limit', 'pointslimit', 'total', 'totalpoints', 'points', 'cost'].includes(key)) {
      const [first, second] = figuresOf(value);
      if (first === undefined) return refuse(`“${value.slice(0, 40)}” is not a number.`);
      if (second !== undefined) [this.total, this.army.limit] = [first, second];
      else if (key.includes('total')) this.total = first;
      else if (key.includes('limit') || isAbove) this.army.limit = first;
    } else return 'other';
    return undefined;
  }

  private set<Key extends 'faction' | 'paint'>(key: Key, value: Army[Key] | Refusal): Refusal | undefined {
    if (isRefusal(value)) return value;
    this.army[key] = value;
    return undefined;
  }

  /** A line with no label: a unit, an option of the unit above, a title or a heading. */
  private takeBare(text: string, line: number): Refusal | undefined {
    const head = this.heads.read(text);
    if (head.profiles.length > 0) return this.open(head, line);
    const bare = withoutMarkup(text);
    if (keyOf(withoutPoints(bare)) === '' && !head.isExact) return undefined;
    const fault = this.current && readOptions(bare, this.current.unit, this.current.offer);
    if (this.current && !fault) return undefined;

    const profiles = [...this.content.profiles.values()];
    const near = nearest(head.name, profiles);
    const isTitle = (head.count === undefined && !/\d[x×] /i.test(bare)) || /^\d[\d,]* ?(pts?|points?)\b/i.test(bare);
    const mostSlips = head.name.length > SHORT_NAME ? 2 : 1;
    const isUnit = !isTitle || head.isExact || (near !== undefined && slipsBetween(near.name, head.name) <= mostSlips);
    if (!isUnit) {
      if (this.current === undefined) return this.entitle(bare, line);
      if (/^\s*(#|==|\+\+|\/\/)|:\s*(\*\*)?$/.test(text)) return this.passOver(bare, line);
      if (/^(\s|[-*•])/.test(text) && this.current === null) return undefined;
      const option = this.current && nearest(bare, [...this.current.offer.weapons, ...this.current.offer.abilities]);
      if (fault && option && near && slipsBetween(option.name, bare) < slipsBetween(near.name, head.name)) return fault;
    }
    this.current = null;
    this.isList ||= isUnit;
    return head.isExact
      ? refuse(
          `“${head.name.slice(0, 60)}” is a custom unit that is not here. Import its file first, or the army’s JSON.`,
        )
      : unknown('unit', head.name, profiles);
  }

  /** The first line of plain words names the army, and may give its faction and limit: "Zeon raiders (1000 pts)". */
  private entitle(text: string, line: number): undefined {
    if (this.army.name !== undefined) return this.passOver(text, line);
    const name = withoutPoints(text);
    const limit = name === text ? undefined : figuresOf(text.replace(name, '')).at(-1);
    const faction = factionNamed(name);
    Object.assign(this.army, { ...(limit && { limit }), ...(faction && { faction }), ...this.army });
    this.army.name = unquoted(name).slice(0, 60);
    this.warnings.push(`Line ${line}: “${this.army.name}” is taken as the army’s name.`);
    return undefined;
  }

  private passOver(text: string, line: number): undefined {
    this.warnings.push(`Line ${line}: “${text.slice(0, 60)}” is taken as a heading, and skipped.`);
    return undefined;
  }

  private open({ count = 1, profiles, rest, isExact }: Head, line: number): Refusal | undefined {
    // A written list gives a stock unit by its name alone, so no custom one may take that name over.
    const [profile, rival] =
      [
        profiles.filter((each) => !isCustom(each)),
        profiles.filter(({ faction }) => faction === this.army.faction),
      ].find((preferred) => preferred.length > 0) ?? profiles;
    if (!profile) return undefined;
    if (rival && isCustom(profile))
      this.warnings.push(`Line ${line}: several units are called ${profile.name}. This is {${profile.id}}.`);
    const unit = { profile: profile.id, weapons: [], commander: false, pilot: { traits: [] } };
    const offer = offerOf(profile, this.content);
    this.current = { line, count, unit, profile, offer, given: new Set(), isCustom: isExact || isCustom(profile) };
    this.units.push(this.current);
    this.isList = true;
    return readOptions(rest, unit, offer);
  }
}
