import { expect, it } from 'vitest';
import * as z from 'zod';
import { gundamWarCardSchema } from '#shared/formats/gundam-war/card';
import { effectSchema } from '#shared/formats/gundam-war/effects';
import { KEYWORDS } from '#shared/formats/gundam-war/terms';
import { keywordSchema } from '#shared/formats/gundam-war/text';
import { bare, choicesOf, firstOf, isChosen, valueFor } from '../../client/hangar/cards/forms/shapes';
import { withAims } from '../../client/hangar/cards/gundam-war/aiming';

function partsOf(schema) {
  if (schema instanceof z.ZodObject) return Object.values(schema.shape);
  if (schema instanceof z.ZodArray) return [schema.element];
  return schema instanceof z.ZodUnion
    ? schema.options
        .filter((option) => !(option instanceof z.ZodObject))
        .concat(schema.options.filter((option) => option instanceof z.ZodObject).flatMap(partsOf))
    : (schema.def.items ?? []);
}

it('offers only values that a file may hold, in every part of a Gundam War card', () => {
  const { art: _art, scan: _scan, manual: _manual, ...shape } = gundamWarCardSchema.shape;
  const schemas = new Set(Object.values(shape).map(bare));
  for (const schema of schemas) for (const part of partsOf(schema)) schemas.add(bare(part));

  expect(schemas.size).toBeGreaterThan(80);
  for (const schema of schemas) {
    const choices = choicesOf(schema);
    const values = choices.map((choice) => valueFor(choice));
    expect([firstOf(schema), ...values].filter((value) => !schema.safeParse(value).success)).toEqual([]);
    expect(values.map((value) => choices.find((choice) => isChosen(choice, value)))).toEqual(choices);
  }
});

it('offers every keyword', () => {
  expect(
    choicesOf(keywordSchema)
      .map(({ key }) => key)
      .toSorted(),
  ).toEqual(KEYWORDS.toSorted());
});

it('keeps what still applies when an effect changes its kind', () => {
  const kind = (name) => choicesOf(effectSchema).find(({ key }) => key === name);
  const draws = { do: 'draw', player: 'both', count: 3, from: 'lost' };

  expect(valueFor(kind('discard'), draws)).toEqual({ do: 'discard', player: 'both', count: 3 });
  expect(valueFor(kind('destroy'), draws)).toEqual({ do: 'destroy', on: 'self' });
});

it('gives a text a target just when an effect needs one', () => {
  const [aimed, plain] = [[{ do: 'roll', on: 'target' }], [{ do: 'roll', on: 'self' }]];

  expect(withAims({ abilities: [{ effects: aimed }, { effects: plain, target: {} }] })).toEqual({
    abilities: [{ effects: aimed, target: { types: ['unit'] } }, { effects: plain }],
  });
});
