import * as z from 'zod';
import { SEATS } from '../../cards/board';
import { copy, facesOf, list, seat, sideFields, text, viewFields, yes } from '../../cards/review/schemas';
import { gundamWarCardSchema } from '../../formats/gundam-war/card';
import { conditionSchema, effectSchema, filterSchema, gainSchema, subject } from '../../formats/gundam-war/effects';
import { AREAS, CARD_TYPES, COLOURS, KEYWORDS, TALLIES } from '../../formats/gundam-war/terms';
import { keywordSchema } from '../../formats/gundam-war/text';
import { count } from '../../formats/match-parts';
import { PHASES, type Side, STAGES, ZONES } from '../board';
import { PROMPT_KINDS } from '../play';
import type { WarView } from '../view';

const [area, keyword, stat] = [z.enum(AREAS), z.enum(KEYWORDS), z.union([z.int(), z.literal('*')])];

/** The rules add up what a card may only state in small figures. */
const gain = gainSchema.extend({
  stats: z.tuple([z.int(), z.int(), z.int()]).optional(),
  keyword: keywordSchema.optional(),
}) as unknown as typeof gainSchema;

const laid = copy.extend({
  since: count.optional(),
  rolled: yes,
  setOn: count.optional(),
  damage: count.optional(),
  destroyed: yes,
  form: keyword.optional(),
  changes: list(
    z.object({
      gain: gainSchema,
      until: z.enum(['turn', 'lasting', 'saved']),
      source: text,
      since: count,
      times: z.int().min(1).max(1000),
      coin: yes,
    }),
  ).optional(),
  used: list(text).optional(),
  shield: count.optional(),
  spared: yes,
  wentOut: yes,
});

const act = z.union([
  effectSchema,
  z.object({ do: z.literal('tally'), player: z.literal('you'), tally: z.enum(TALLIES), amount: count }),
  z.object({ do: z.literal('enter'), area: area.optional(), form: keyword.optional() }),
  z.object({ do: z.literal('form'), on: subject, form: keyword.nullable() }),
  z.object({ do: z.literal(['shield', 'pierce']), on: subject, amount: count }),
  z.object({ do: z.literal('swap'), on: subject }),
  z.object({ do: z.literal(['spare', 'untarget', 'strip', 'abolish-destroyed']), on: subject }),
]);

const link = z.object({
  kind: z.enum(['card', 'text', 'auto', 'abolition']),
  seat,
  from: copy.nullable(),
  label: text,
  self: count.nullable(),
  targets: list(count),
  effects: list(act),
  aim: filterSchema.extend({ upTo: count.optional() }).optional(),
  optional: yes,
  if: conditionSchema.optional(),
  x: count.optional(),
  manual: yes,
  resolving: yes,
});

const standing = z.object({
  id: count,
  types: list(z.enum(CARD_TYPES)),
  stats: z.tuple([stat, stat, stat]).nullable(),
  keywords: list(keywordSchema),
  gains: list(z.object({ gain, source: text })),
  negated: z.boolean(),
  mode: text.nullable(),
  upsideDown: z.boolean(),
  coins: list(z.object({ name: text, count })),
});

const strike = z.object({
  ...{ seat, area, first: z.boolean(), strength: count, nation: count },
  hits: list(z.object({ id: count, damage: count, destroys: z.boolean() })),
});

export const facesSchema = facesOf(gundamWarCardSchema.extend({ custom: z.boolean() }));

export const viewSchemaWith = (cards: z.ZodType<Side['cards']>): z.ZodType<WarView> =>
  z.object({
    ...viewFields(PROMPT_KINDS),
    sides: z
      .array(
        z.object({
          ...sideFields(ZONES, laid),
          cards,
          tallies: z.partialRecord(z.enum(TALLIES), count),
          allowances: list(text),
          plays: list(copy),
        }),
      )
      .length(SEATS.length),
    phase: z.enum(PHASES),
    stage: z.enum(STAGES),
    cut: list(link),
    waiting: list(link),
    due: list(link),
    delayed: list(z.object({ at: z.enum(['return', 'turn-end']), link })),
    history: z.object({
      losses: list(z.object({ area, total: count })),
      squads: list(z.object({ seat, area, effect: keyword })),
    }),
    clock: count,
    standings: list(standing),
    power: z.array(z.record(z.enum(COLOURS), count)).length(SEATS.length),
    squads: list(z.object({ seat, area, units: list(count), strength: count, effects: list(keyword) })),
    strikes: list(strike),
  });
