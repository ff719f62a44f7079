import * as z from 'zod';

/** An uploaded model or picture is known by the SHA-256 of its stored bytes. */
export const assetHash = z.string().regex(/^[0-9a-f]{64}$/, 'expected a SHA-256 hash: 64 lower-case hex digits');

export const UP_AXES = ['+y', '+z', '+x', '-y', '-z', '-x'] as const;

/** How a model is stood up. It is then centred, set on the floor and scaled. */
const stood = {
  hash: assetHash,
  /** The axis of the file that points up. */
  up: z.enum(UP_AXES).default('+y'),
  /** Degrees about the upright, after which its front looks along +z. */
  turn: z.literal([0, 90, 180, 270]).default(0),
};

/** A player's own miniature. It never changes a ruling. */
export const unitModelSchema = z.strictObject({
  ...stood,
  /** As a share of the height of the unit's rules silhouette. */
  height: z.number().min(0.1).max(3).default(1),
});

export const MOST_COLLIDERS = 24;

const across = z.number().min(-0.5).max(0.5);
const share = z.number().min(0.001).max(1);

/** A box, in shares of its piece's size. `at` is the middle of its underside, from the middle of the piece's. */
const colliderSchema = z.strictObject({
  at: z.tuple([across, z.number().min(0).max(1), across]),
  size: z.tuple([share, share, share]),
});

/** A player's own terrain. It is stretched to fill the piece's size, and the rules see only its colliders. */
export const terrainModelSchema = z.strictObject({
  ...stood,
  /** Left for right, with its colliders. */
  flipped: z.boolean().optional(),
  colliders: z.array(colliderSchema).min(1).max(MOST_COLLIDERS),
});

export type UpAxis = (typeof UP_AXES)[number];
export type UnitModel = z.infer<typeof unitModelSchema>;
export type TerrainModel = z.infer<typeof terrainModelSchema>;
export type Stance = Pick<UnitModel, 'up' | 'turn'>;
