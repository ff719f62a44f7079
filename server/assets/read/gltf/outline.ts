import * as z from 'zod';
import { describeIssues } from '#shared/formats/issues';
import { damaged, grouped, Unusable } from '../../unusable';

export const MOST_OBJECTS = 50_000;
export const TOO_MANY_OBJECTS = `A model has at most ${grouped(MOST_OBJECTS)} parts. Join them, and try again.`;

const whole = z.int().min(0);
const list = <T extends z.ZodRawShape>(shape: T) => z.array(z.looseObject(shape)).default(() => []);
const extensions = <T extends z.ZodRawShape>(shape: T) => z.looseObject(shape).partial().optional();

const span = { buffer: whole, byteOffset: whole.default(0), byteLength: whole };
const packed = z.looseObject({ ...span, count: whole, byteStride: whole });
const attributes = z.record(z.string(), whole);

/** The parts of a glTF that say how large it is. The rest passes through to the library. */
const outlineSchema = z.looseObject({
  extensionsUsed: z.array(z.string()).default(() => []),
  extensionsRequired: z.array(z.string()).default(() => []),
  buffers: list({ uri: z.string().optional(), byteLength: whole }),
  images: list({ uri: z.string().optional() }),
  bufferViews: list({
    ...span,
    byteStride: whole.optional(),
    extensions: extensions({ EXT_meshopt_compression: packed, KHR_meshopt_compression: packed }),
  }),
  accessors: list({
    bufferView: whole.optional(),
    byteOffset: whole.default(0),
    count: whole,
    componentType: z.literal([5120, 5121, 5122, 5123, 5125, 5126]),
    type: z.enum(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
    sparse: z.looseObject({ count: whole }).optional(),
  }),
  meshes: list({
    primitives: list({
      attributes,
      indices: whole.optional(),
      mode: whole.default(4),
      extensions: extensions({ KHR_draco_mesh_compression: z.looseObject({ bufferView: whole }) }),
    }),
  }),
  nodes: list({
    mesh: whole.optional(),
    children: z.array(whole).default(() => []),
    extensions: extensions({ EXT_mesh_gpu_instancing: z.looseObject({ attributes }) }),
  }),
  scenes: list({ nodes: z.array(whole).default(() => []) }),
  scene: whole.default(0),
});

export type Outline = z.infer<typeof outlineSchema>;

const versioned = z.looseObject({ asset: z.looseObject({ version: z.coerce.string() }) });

export function outlineOf(json: unknown): Outline {
  const { data } = versioned.safeParse(json);
  if (!data) throw new Unusable('The file is not a glTF model: it has no "asset".');
  if (!/^2(\.|$)/.test(data.asset.version)) throw new Unusable('Only glTF 2 can be read. Export the model again.');
  // An animated model has many small accessors.
  if (Object.values(data).some((value) => Array.isArray(value) && value.length > 2 * MOST_OBJECTS))
    throw new Unusable(TOO_MANY_OBJECTS);
  const parsed = outlineSchema.safeParse({ ...data, asset: { version: '2.0' }, animations: [] });
  if (!parsed.success) throw damaged(describeIssues(parsed.error).replace(/\.$/, ''));
  return parsed.data;
}

export function item<T>(items: T[], at: number, noun: string): T {
  const found = items[at];
  if (found === undefined) throw damaged(`there is no ${noun} ${at}`);
  return found;
}
