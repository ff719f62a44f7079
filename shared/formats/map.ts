import * as z from 'zod';
import { FORMS, type Form } from '../geometry/piece';
import { dieTarget, header, id, LONGEST_TABLE_SIDE, name, position, whole } from './fields';
import { assetHash, terrainModelSchema } from './model';

export const MOST_PIECES = 500;
export const MOST_CORNERS = 48;
export const HIGHEST_ELEVATION = 60;

export const THEATRES = ['planet', 'colony', 'space'] as const;
export const MATS = ['grass', 'steppe', 'desert', 'snow', 'concrete'] as const;
export const GROUNDS = ['normal', 'difficult', 'dangerous', 'sheer'] as const;
export const STRUCTURE_CLASSES = ['forest', 'house', 'store', 'military', 'tower', 'bridge', 'explosive'] as const;

const extent = z.number().min(0.01).max(LONGEST_TABLE_SIDE);
const size = z.tuple([extent, extent, extent]);

const ownStructure = z.strictObject({
  armour: z.strictObject({ dice: whole(0, 12), on: dieTarget }),
  integrity: whole(1, 99),
  /** To each unit that is in it or on it when it falls. */
  damage: whole(0, 20),
});

/** How the rules class a piece (setup.terrain-agreed). */
const rules = {
  ground: z.enum(GROUNDS),
  water: z.boolean(),
  /** A unit inside is at least In Cover. */
  conceals: z.boolean(),
  /** A flat piece has nothing to block it with. */
  blocksSight: z.boolean(),
  /** It carries a base over the water or the drop beneath it. */
  spans: z.boolean(),
  /** Any aircraft can land on it. */
  runway: z.boolean(),
  /** A row of the destruction table, or figures of its own. Null is indestructible. */
  structure: z.union([z.enum(STRUCTURE_CLASSES), ownStructure]).nullable(),
};

/** A kind of terrain piece: its shape, and the rules that it has unless a map says otherwise. */
export const pieceKindSchema = z.strictObject({
  id,
  name,
  form: z.enum(Object.keys(FORMS) as [Form, ...Form[]]),
  size,
  ground: rules.ground.default('normal'),
  water: rules.water.default(false),
  conceals: rules.conceals.default(false),
  blocksSight: rules.blocksSight.default(true),
  spans: rules.spans.default(false),
  runway: rules.runway.default(false),
  structure: rules.structure.default(null),
});

export const terrainKitSchema = z.strictObject({
  ...header('terrain'),
  pieces: z.array(pieceKindSchema).max(200),
});

const tableSide = z.number().min(48, 'a table is at least 48 inches each way').max(LONGEST_TABLE_SIDE);

const across = z.number().min(-0.5).max(0.5);

export const mapPieceSchema = z.strictObject({
  piece: id,
  /** The kind's own, unless given. So is the size. */
  name: name.optional(),
  at: position,
  size: size.optional(),
  rotation: z.number().min(-3600).max(3600).default(0),
  /** Of its underside, in inches above the mat. */
  elevation: z.number().min(0).max(HIGHEST_ELEVATION).optional(),
  /** For woods and flat pieces: corners in order, as shares of the width and depth from the piece's middle. */
  outline: z
    .array(z.tuple([across, across]))
    .min(3, 'an outline has at least 3 corners')
    .max(MOST_CORNERS, `an outline has at most ${MOST_CORNERS} corners`)
    .optional(),
  /** Only what differs from its kind. */
  rules: z.strictObject(rules).partial().optional(),
  /** For the kind "model". */
  model: terrainModelSchema.optional(),
});

export const mapSchema = z.strictObject({
  ...header('map'),
  name,
  table: z.strictObject({
    width: tableSide,
    depth: tableSide,
    theatre: z.enum(THEATRES).default('planet'),
    /** In space there is none. */
    mat: z.enum(MATS).default('grass'),
    /** An uploaded picture that covers the mat. */
    picture: assetHash.optional(),
  }),
  terrain: z.array(mapPieceSchema).max(MOST_PIECES, `a map has at most ${MOST_PIECES} pieces`),
});

export type PieceKind = z.infer<typeof pieceKindSchema>;
export type MapPiece = z.infer<typeof mapPieceSchema>;
export type PieceRules = Pick<PieceKind, keyof typeof rules>;
export type BattleMap = z.infer<typeof mapSchema>;
export type Theatre = BattleMap['table']['theatre'];
export type Mat = BattleMap['table']['mat'];
