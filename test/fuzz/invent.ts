import * as z from 'zod';
import { range } from '#shared/engine/collections';
import { anyOf, below } from './chance';
import { placesIn, WORDS } from './mutate';

/** The fields of a command that name something which a view lists under another word. */
const NAMES_ONE_OF = { target: 'units', aboard: 'units', member: 'teams', to: 'teams' };

/** The words and numbers in something, by the field that holds them. An id goes by the list that it is in. */
export function vocabularyOf(source) {
  const found = new Map();
  const add = (field, value) => found.set(field, (found.get(field) ?? new Set()).add(value));
  for (const { path, value } of placesIn(source)) {
    if (typeof value !== 'string' && typeof value !== 'number') continue;
    const [field, list] = path.filter((key) => !/^\d+$/.test(key)).reverse();
    add(field, value);
    if (field === 'id') add(list, value);
  }
  return (field, type) =>
    [[field, `${field}s`, NAMES_ONE_OF[field]], ['id']]
      .map((fields) => fields.flatMap((each) => [...(found.get(each) ?? [])]).filter((each) => typeof each === type))
      .find((values) => values.length > 0) ?? [];
}

/** Gives a function that makes up values of a schema's shape, mostly out of a vocabulary. */
export function inventorOf(schema) {
  const root = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });

  return (random, vocabulary) => {
    const known = (field, type, others) =>
      anyOf(random, random() < 0.85 && vocabulary(field, type).length > 0 ? vocabulary(field, type) : others);

    function number({ type, minimum = -1, maximum = 1000 }, field) {
      if (maximum - minimum < 100 && type === 'integer' && random() < 0.5)
        return Math.min(maximum, minimum + below(random, 4));
      const value = known(field, 'number', [minimum, maximum, 0, 1, random() * 48]);
      return Math.min(maximum, Math.max(minimum, type === 'integer' ? Math.round(value) : value));
    }

    function invent(shape, field) {
      const { type, properties = {}, required = [], minItems = 0, maxItems = 3 } = shape;
      const options = shape.oneOf ?? shape.anyOf;
      if (options) return invent(anyOf(random, options), field);
      if ('const' in shape) return shape.const;
      if (shape.enum) return anyOf(random, shape.enum);
      if (shape.prefixItems) return shape.prefixItems.map((item) => invent(item, field));
      if (type === 'array')
        return range(Math.min(maxItems, minItems + anyOf(random, [0, 0, 1, 2]))).map(() => invent(shape.items, field));
      if (type === 'object') {
        const given = Object.keys(properties).filter((key) => required.includes(key) || random() < 0.4);
        return Object.fromEntries(given.map((key) => [key, invent(properties[key], key)]));
      }
      if (type === 'string') return known(field, 'string', WORDS);
      if (type === 'number' || type === 'integer') return number(shape, field);
      return type === 'boolean' ? random() < 0.5 : null;
    }

    return invent(root, '');
  };
}
