import * as z from 'zod';
import { FORMS, type Form } from '../geometry/piece';
import { header, id, LONGEST_TABLE_SIDE, name, position } from './fields';

export const MOST_PIECES = 500;

const extent = z.number().min(0.01).max(LONGEST_TABLE_SIDE);
const size = z.tuple([extent, extent, extent]);

const STRUCTURE_CLASSES = ['forest', 'house', 'store', 'military', 'tower', 'bridge', 'explosive'] as const;

/** A kind of terrain piece: its shape, and how the rules class it (setup.terrain-agreed). */
export const pieceKindSchema = z.strictObject({
  id,
  name,
  form: z.enum(Object.keys(FORMS) as [Form, ...Form[]]),
  size,
  ground: z.enum(['normal', 'difficult', 'dangerous', 'sheer']).default('normal'),
  water: z.boolean().default(false),
  /** A unit inside is at least In Cover. */
  conceals: z.boolean().default(false),
  /** It carries a base over the water or the drop beneath it. */
  spans: z.boolean().default(false),
  /** Any aircraft can land on it. */
  runway: z.boolean().default(false),
  /** Its row of the destruction table. Without one it is indestructible. */
  structure: z.enum(STRUCTURE_CLASSES).nullable().default(null),
});

export const terrainKitSchema = z.strictObject({
  ...header('terrain'),
  pieces: z.array(pieceKindSchema).max(200),
});

const tableSide = z.number().min(48, 'a table is at least 48 inches each way').max(LONGEST_TABLE_SIDE);

export const mapSchema = z.strictObject({
  ...header('map'),
  name,
  table: z.strictObject({
    width: tableSide,
    depth: tableSide,
    theatre: z.enum(['planet', 'colony', 'space']).default('planet'),
    /** In space there is none. */
    mat: z.enum(['grass', 'steppe', 'desert', 'snow', 'concrete']).default('grass'),
  }),
  terrain: z
    .array(
      z.strictObject({
        piece: id,
        at: position,
        /** The kind's own size, unless given. */
        size: size.optional(),
        rotation: z.number().min(-3600).max(3600).default(0),
      }),
    )
    .max(MOST_PIECES),
});

export type PieceKind = z.infer<typeof pieceKindSchema>;
export type BattleMap = z.infer<typeof mapSchema>;
export type Theatre = BattleMap['table']['theatre'];
export type Mat = BattleMap['table']['mat'];
