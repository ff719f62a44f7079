import * as z from 'zod';

export const name = z.string().max(40);
const coordinate = z.number().min(-1000).max(1000);
export const point = z.strictObject({ x: coordinate, z: coordinate });
export const facing = z.number().min(-3600).max(3600);

export const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

const action = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  command(type, { unit: name, ...shape });

const actionSchema = z.discriminatedUnion('type', [
  /** An aircraft may turn at the end of its Move. */
  action('move', { to: point, facing: facing.optional() }),
  action('flank', { to: point }),
  action('boost', { to: point }),
  action('turn', { facing }),
  action('turret', { facing }),
  action('bomb-run', { weapon: name, heading: facing }),
  action('manoeuvre', { manoeuvre: name, target: name.optional() }),
  action('shoot', {
    weapon: name,
    /** Units or pieces of terrain. If the Shots are split, each says how many it takes. */
    targets: z
      .array(z.strictObject({ unit: name, shots: z.int().min(1).max(20).optional() }))
      .min(1)
      .max(12),
    volley: z.boolean().optional(),
    /** False gives up a sniper's spare die, to stay free to move. */
    snipe: z.boolean().optional(),
    /** For a weapon that a rule lets its player overload. */
    extraShots: z.int().min(1).max(6).optional(),
  }),
  /** Several guns in one action, each at a target of its own. */
  action('salvo', {
    shots: z
      .array(z.strictObject({ weapon: name, target: name }))
      .min(1)
      .max(20),
  }),
  action('aimed-shot', { weapon: name, target: name }),
  action('piercing-strike', { weapon: name, target: name }),
  action('fight', { target: name }),
  action('reload', { weapon: name }),
  action('switch-weapon', { weapon: name }),
  action('use', { rule: name, target: name.optional() }),
  action('idle', {}),
]);

const ACTION_TYPES: string[] = actionSchema.options.map(({ shape }) => shape.type.value);

export const isAction = (given: Command): given is ActionCommand => ACTION_TYPES.includes(given.type);

export const commandSchema = z.discriminatedUnion('type', [
  actionSchema,
  command('choose', { option: z.string().max(100) }),
  command('deploy', {
    unit: name,
    at: point,
    facing,
    weapon: name.optional(),
    /** For a unit that flies. */
    altitude: z.enum(['high', 'low', 'landed']).optional(),
    /** In space: the heading of its Drift, or null to start stopped. */
    drift: facing.nullable().optional(),
  }),
  /** Keeps a unit off the field in deployment: aboard a carrier, or with none, in reserve. */
  command('hold', { unit: name, aboard: name.optional() }),
  command('pass', {}),
  command('drift', { unit: name, to: point }),
  /** Leaves the referee to Drift one aircraft, or all that still must. */
  command('auto-drift', { unit: name.optional() }),
  command('auto-deploy', {}),
  command('order', { order: name, unit: name.optional(), quarter: z.enum(['A', 'B', 'C', 'D']).optional() }),
  command('end-orders', {}),
  command('end-turn', {}),
]);

export type Command = z.infer<typeof commandSchema>;
export type ActionCommand = z.infer<typeof actionSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
