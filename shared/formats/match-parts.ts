import * as z from 'zod';
import { whole } from './fields';

export const MOST_DICE = 100;

export const count = whole(0, 1_000_000);

export const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

/** Schemas for what the engine puts in the views and events of any game, given that game's seats and texts. */
export function matchParts(seats: number, text: z.ZodString) {
  const seat = whole(0, seats - 1);
  const lines = z.array(text).max(200);
  const result = z.object({ winners: z.array(seat).max(seats), reason: text, stalemate: z.boolean() });
  const petition = z.discriminatedUnion('type', [
    event('take-back', { decisions: count, events: count, disputes: z.literal(true).optional() }),
    event('amend', { amendment: z.unknown(), details: lines }),
    event('roll', { dice: whole(0, MOST_DICE), purpose: text }),
    event('draw', {}),
  ]);
  const roll = event('roll', {
    seat,
    unit: z.null(),
    purpose: text,
    // Any number may stand for a face here, so that a changed die is reported as one.
    faces: z.array(z.number()).max(MOST_DICE),
    marks: z.array(z.enum(['miss', 'hit', 'critical', 'block', 'pass', 'fail', 'spare', 'plain'])),
    needs: z.array(whole(1, 7).nullable()),
    odds: z.number().min(0).max(1.001).optional(),
    outcome: text,
    loose: z.literal(true).optional(),
  });
  const matchEvents = [
    event('petitioned', { seat, petition }),
    event('answered', { seat, answer: z.enum(['agreed', 'declined', 'withdrawn']) }),
    event('taken-back', { seat, decisions: count, events: count, consented: z.boolean() }),
    event('amended', { seat, details: lines }),
    event('ended', { result }),
  ] as const;
  return { seat, result, roll, matchEvents };
}
