import * as z from 'zod';
import { type Miniature, miniatureSchema } from '#shared/formats/miniature';

export interface KitPart {
  part: string;
  choices: string[];
  chosen: string;
}

/** Read from the schema, so that a part added to a kit appears in the designer by itself. */
export function partsOf(miniature: Miniature): KitPart[] {
  const kit = miniatureSchema.options.find(({ shape }) => shape.family.safeParse(miniature.family).success);
  return Object.entries<z.ZodType>(kit?.shape ?? {}).flatMap(([part, schema]) => {
    const choices = schema instanceof z.ZodPrefault && schema.unwrap();
    if (!(choices instanceof z.ZodEnum)) return [];
    return { part, choices: choices.options.map(String), chosen: String(miniature[part as keyof Miniature]) };
  });
}

export const withPart = (miniature: Miniature, part: string, choice: string): Miniature =>
  miniatureSchema.parse({ ...miniature, [part]: choice });

/** The two families of suit share their parts. Any other kit starts from its first ones. */
export function withFamily(miniature: Miniature, family: Miniature['family']): Miniature {
  const { data } = miniatureSchema.safeParse({ ...miniature, family });
  return data ?? miniatureSchema.parse({ family, paint: miniature.paint });
}
