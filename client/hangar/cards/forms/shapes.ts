import * as z from 'zod';
import { range } from '#shared/engine/collections';
import { present } from '#shared/engine/present';

// Reads from a schema what a form for it must offer, so that the form can make all that a file may hold and no more.

export type Schema = z.core.$ZodType;
export type Fields = Record<string, unknown>;

/** One option of a select. That of an object has fields of its own, but for the `tag` that the choice has set. */
export interface Choice {
  /** A value, the value of the tag, or else the name of the object's first field. */
  key: string | number;
  shape?: z.ZodObject;
  tag?: string;
}

export const bare = (schema: Schema): Schema =>
  schema instanceof z.ZodOptional || schema instanceof z.ZodDefault ? bare(schema.unwrap()) : schema;

export const isOptional = (schema: Schema): boolean => schema instanceof z.ZodOptional;

/** Empty for a schema that is typed, or that has parts. */
export function choicesOf(schema: Schema, isAmongOthers = false): Choice[] {
  if (schema instanceof z.ZodEnum) return schema.options.map((key) => ({ key }));
  if (schema instanceof z.ZodLiteral) return [...schema.values].map((key) => ({ key: key as string }));
  if (schema instanceof z.ZodNumber) {
    const [least, most] = [schema.minValue ?? 0, schema.maxValue ?? 0];
    return range(most - least + 1).map((step) => ({ key: least + step }));
  }
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const tag = schema.def.discriminator;
    return (schema.options as z.ZodObject[]).flatMap((shape) =>
      choicesOf(shape.shape[tag]).map(({ key }) => ({ key, shape, tag })),
    );
  }
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => choicesOf(option, true));
  return schema instanceof z.ZodObject && isAmongOthers
    ? [{ key: Object.keys(schema.shape)[0] ?? '', shape: schema }]
    : [];
}

export function isChosen({ key, shape, tag }: Choice, value: unknown): boolean {
  if (!shape) return value === key;
  return tag ? (value as Fields)[tag] === key : shape.safeParse(value).success;
}

/** It keeps each field of the old value that is still allowed. */
export function valueFor({ key, shape, tag }: Choice, old?: unknown): unknown {
  if (!shape) return key;
  const fields = Object.entries<Schema>(shape.shape).flatMap(([name, schema]) => {
    const kept = typeof old === 'object' ? (old as Fields)[name] : undefined;
    if (name === tag) return [[name, key]];
    if (kept !== undefined && z.safeParse(schema, kept).success) return [[name, kept]];
    return isOptional(schema) ? [] : [[name, firstOf(schema)]];
  });
  return Object.fromEntries(fields);
}

/** The plainest value that a schema takes. */
export function firstOf(wrapped: Schema): unknown {
  const schema = bare(wrapped);
  if (schema instanceof z.ZodString) return 'Name';
  if (schema instanceof z.ZodObject) return valueFor({ key: '', shape: schema });
  if (schema instanceof z.ZodTuple) return schema.def.items.map(firstOf);
  if (schema instanceof z.ZodArray) return schema.safeParse([]).success ? [] : [firstOf(schema.element)];
  const choices = choicesOf(schema);
  return valueFor(choices.find(({ key }) => key === 0) ?? present(choices[0], 'a choice'));
}
