import { tidy } from './entry';
import type { Note } from './notes';
import { attribute, type Element, listed } from './xml';

/** The fields that a modifier may change, by name or by id. */
export type Fields = Map<string, string>;

/** Undefined if it depends on what a roster picks. `kinds` are the ids of the unit, its categories and its catalogue. */
function holds(condition: Element, kinds: ReadonlySet<string>): boolean | undefined {
  const type = attribute(condition, 'type');
  if (condition.name === 'conditionGroup') {
    const parts = conditionsOf(condition).map((part) => holds(part, kinds));
    const settles = type === 'or';
    return parts.includes(settles) ? settles : parts.includes(undefined) ? undefined : !settles;
  }
  if (type !== 'instanceOf' && type !== 'notInstanceOf') return undefined;
  return kinds.has(attribute(condition, 'childId')) === (type === 'instanceOf');
}

const conditionsOf = (element: Element) => listed(element, 'conditions', 'conditionGroups', 'repeats');

function changed(old: string, type: string, value: string): string | undefined {
  const step = { increment: 1, decrement: -1 }[type];
  if (step) return old.replace(/-?\d+(\.\d+)?/, (figure) => String(Number(figure) + step * Number(value)));
  if (type === 'append') return tidy(value === 's' ? `${old}s` : `${old} ${value}`);
  return type === 'set' ? tidy(value) : undefined;
}

const LONGEST_FIELD = 2000;

/** Fields that say only where a thing is printed or filed. */
const IDLE = ['page', 'category', 'annotation'];

/** Applies an element's modifiers to its fields, in their order. */
export function modify(fields: Fields, element: Element, kinds: ReadonlySet<string>, note: Note): void {
  for (const modifier of listed(element, 'modifiers', 'modifierGroups')) {
    const [field, type] = [attribute(modifier, 'field'), attribute(modifier, 'type')];
    const verdicts = conditionsOf(modifier).map((condition) => holds(condition, kinds));
    if (verdicts.includes(false) || IDLE.includes(field)) continue;
    const old = fields.get(field);
    const value = old === undefined ? undefined : changed(old, type, attribute(modifier, 'value'));
    if (verdicts.includes(undefined)) note('modifier', `one on ${fields.get('name')} that depends on other picks`);
    else if (modifier.name === 'modifierGroup') modify(fields, modifier, kinds, note);
    else if (value === undefined) note('modifier', `“${type}” on ${fields.get('name')}`);
    else fields.set(field, value.slice(0, LONGEST_FIELD));
  }
}
