import * as z from 'zod';
import { SEATS } from '../../cards/board';
import { copy, facesOf, list, seat, sideFields, text, viewFields, yes } from '../../cards/review/schemas';
import { whole } from '../../formats/fields';
import { count } from '../../formats/match-parts';
import { DURATIONS, effectSchema, filterSchema, KEYWORDS, msWarCardSchema } from '../../formats/ms-war-card';
import { PHASES, type Side, WINNING_EXPERIENCE, ZONES } from '../board';
import { PROMPT_KINDS } from '../play';
import type { DuelView } from '../view';

const keyword = z.enum(KEYWORDS);

const laid = copy.extend({
  faceDown: yes,
  expended: yes,
  flies: count.optional(),
  under: count.optional(),
  changes: list(
    z.object({
      clash: z.int().optional(),
      keyword: keyword.optional(),
      until: z.enum(DURATIONS),
      source: text,
    }),
  ).optional(),
  used: list(z.object({ ability: count, seat })).optional(),
});

export const facesSchema = facesOf(msWarCardSchema.extend({ custom: z.boolean() }));

const link = z.object({
  seat,
  from: copy,
  self: count.nullable(),
  target: count.nullable(),
  effects: list(effectSchema),
  ability: count.nullable(),
  manual: z.boolean(),
  aim: filterSchema.nullable(),
  resolving: yes,
});

export const viewSchemaWith = (cards: z.ZodType<Side['cards']>): z.ZodType<DuelView> =>
  z.object({
    ...viewFields(PROMPT_KINDS),
    sides: z
      .array(
        z.object({
          ...sideFields(ZONES, laid),
          cards,
          experience: whole(0, WINNING_EXPERIENCE),
          rebelsRisen: z.boolean(),
        }),
      )
      .length(SEATS.length),
    phase: z.enum(PHASES),
    attacked: z.boolean(),
    fight: z.object({ attacker: count, against: seat, defenders: list(count), byRebel: z.boolean() }).nullable(),
    chain: list(link),
    standings: list(
      z.object({
        id: count,
        clash: z.int(),
        modifiers: list(z.object({ amount: z.int(), source: text })),
        keywords: list(keyword),
      }),
    ),
  });
