import * as z from 'zod';
import { cardNumber } from '../../formats/card-fields';
import { name } from '../../formats/fields';
import { count, matchParts } from '../../formats/match-parts';
import { SEATS } from '../board';
import { DECK_SIZE } from '../deck';
import { HAPPENINGS } from '../events';

/** One sentence may name every card of a deck. */
export const text = z.string().max(8000);

export const { seat, result, roll, matchEvents } = matchParts(SEATS.length, text);

/** Players can add changes and links by hand, so no rule bounds these. */
const MOST_LISTED = 1000;

export const list = <T extends z.ZodType>(item: T) => z.array(item).max(MOST_LISTED);
export const yes = z.literal(true).optional();
export const copy = z.object({ id: count, seat, card: cardNumber.nullable() });

const everyCard = <T extends z.ZodType>(item: T) => z.array(item).max(SEATS.length * DECK_SIZE);
const none = z.array(z.never());

export const facesOf = <Card extends z.ZodType<{ number: string }>>(card: Card) =>
  z
    .record(z.string(), card)
    .refine((faces) => Object.keys(faces).length <= DECK_SIZE, `a side has at most ${DECK_SIZE} different cards`)
    .refine(
      (faces) => Object.entries(faces).every(([key, { number }]) => key === number),
      'a card is under another number',
    );

export const sideFields = <Zone extends string, Laid extends z.ZodType>(zones: readonly Zone[], laid: Laid) => ({
  name,
  zones: z.record(z.enum(zones), everyCard(laid)),
  passing: z.null(),
});

/** A file holds a spectator's view or the open one. Neither lists the answers to a prompt. */
export const viewFields = <Kind extends string>(kinds: readonly Kind[]) => ({
  viewer: z.literal('everyone').nullable(),
  turn: count,
  seat,
  result: result.nullable(),
  prompt: z
    .object({
      seat,
      kind: z.enum(kinds),
      question: text,
      moves: none,
      barred: none,
      pick: z.null(),
      about: copy.optional(),
    })
    .nullable(),
});

export const eventsIn = (zones: readonly string[]) =>
  z.array(
    z.discriminatedUnion('type', [
      z.object({
        type: z.literal(HAPPENINGS),
        seat,
        text,
        cards: everyCard(copy.extend({ was: count.optional() })),
        to: z.enum(zones).optional(),
        byHand: yes,
      }),
      roll,
      ...matchEvents,
    ]),
  );
