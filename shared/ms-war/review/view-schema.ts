import * as z from 'zod';
import { SEATS } from '../../cards/board';
import { DECK_SIZE } from '../../cards/deck';
import { name, whole } from '../../formats/fields';
import { count, matchParts } from '../../formats/match-parts';
import { DURATIONS, effectSchema, filterSchema, KEYWORDS, msWarCardSchema } from '../../formats/ms-war-card';
import { PHASES, type Side, WINNING_EXPERIENCE, ZONES } from '../board';
import { PROMPT_KINDS } from '../play';
import type { DuelView } from '../view';

/** One sentence may name every card of a deck. */
export const text = z.string().max(5000);

export const { seat, result, roll, matchEvents } = matchParts(SEATS.length, text);

/** Players can add changes and links by hand, so no rule bounds these. */
const MOST_LISTED = 1000;

const list = <T extends z.ZodType>(item: T) => z.array(item).max(MOST_LISTED);
const yes = z.literal(true).optional();
const keyword = z.enum(KEYWORDS);
const none = z.array(z.never());

export const copy = z.object({ id: count, seat, card: msWarCardSchema.shape.number.nullable() });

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

export const facesSchema = z
  .record(z.string(), msWarCardSchema.extend({ custom: z.boolean() }))
  .refine((faces) => Object.keys(faces).length <= DECK_SIZE, `a side has at most ${DECK_SIZE} different cards`)
  .refine(
    (faces) => Object.entries(faces).every(([key, { number }]) => key === number),
    'a card is under another number',
  );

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

/** A file holds a spectator's view or the open one. Neither lists the answers to a prompt. */
export const viewSchemaWith = (cards: z.ZodType<Side['cards']>): z.ZodType<DuelView> =>
  z.object({
    viewer: z.literal('everyone').nullable(),
    sides: z
      .array(
        z.object({
          name,
          cards,
          zones: z.record(z.enum(ZONES), z.array(laid).max(DECK_SIZE)),
          experience: whole(0, WINNING_EXPERIENCE),
          rebelsRisen: z.boolean(),
          passing: z.null(),
        }),
      )
      .length(SEATS.length),
    turn: count,
    seat,
    phase: z.enum(PHASES),
    attacked: z.boolean(),
    fight: z.object({ attacker: count, against: seat, defenders: list(count), byRebel: z.boolean() }).nullable(),
    chain: list(link),
    result: result.nullable(),
    standings: list(
      z.object({
        id: count,
        clash: z.int(),
        modifiers: list(z.object({ amount: z.int(), source: text })),
        keywords: list(keyword),
      }),
    ),
    prompt: z
      .object({
        seat,
        kind: z.enum(PROMPT_KINDS),
        question: text,
        moves: none,
        barred: none,
        pick: z.null(),
        about: copy.optional(),
      })
      .nullable(),
  });
