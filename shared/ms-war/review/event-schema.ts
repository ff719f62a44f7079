import * as z from 'zod';
import { SEATS } from '../../cards/board';
import { DECK_SIZE } from '../../cards/deck';
import { HAPPENINGS } from '../../cards/events';
import { count } from '../../formats/match-parts';
import { ZONES } from '../board';
import type { DuelEvent } from '../play';
import { copy, matchEvents, roll, seat, text } from './view-schema';

const happening = z.object({
  type: z.literal(HAPPENINGS),
  seat,
  text,
  cards: z.array(copy.extend({ was: count.optional() })).max(SEATS.length * DECK_SIZE),
  to: z.enum(ZONES).optional(),
  byHand: z.literal(true).optional(),
});

export const eventSchema = z.discriminatedUnion('type', [
  happening,
  roll,
  ...matchEvents,
]) satisfies z.ZodType<DuelEvent>;
