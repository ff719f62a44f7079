import * as z from 'zod';
import { HAPPENINGS, type Happening } from '../../cards/events';
import { diff } from '../../engine/patch';
import { refuse } from '../../engine/refusal';
import { describeIssues } from '../../formats/issues';
import { isRecord } from '../../formats/read-file';
import type { MatchReview } from '../../formats/read-match';
import type { Side, Zone } from '../board';
import type { DuelEvent } from '../play';
import type { DuelView } from '../view';
import { eventSchema } from './event-schema';
import { isListed, whatIsMisplaced } from './misplaced';
import { facesSchema, viewSchemaWith } from './view-schema';

const eventsSchema = z.object({ events: z.array(eventSchema) });

/** The faces are most of a view and seldom change, so they are checked apart. */
const boardSchema = viewSchemaWith(z.custom<Side['cards']>(isRecord, 'expected the cards by number'));

const isHappening = (event: DuelEvent): event is Happening<Zone> => HAPPENINGS.some((type) => type === event.type);

function whatIsWrongWith(faces: Side['cards']): string | undefined {
  const { data, error } = facesSchema.safeParse(faces);
  if (error) return describeIssues(error);
  // A replay shows the file's own cards, to which no schema has given its defaults.
  return diff(faces, data).length > 0 ? 'a card is not written out in full.' : undefined;
}

export const duelReview: MatchReview<DuelView> = {
  game: 'ms-war',
  seatsIn: ({ sides }) => sides.length,
  checkStep(before, after, events) {
    const error = boardSchema.safeParse(after).error ?? eventsSchema.safeParse({ events }).error;
    if (error) return refuse(describeIssues(error));
    const view = after as DuelView;
    const changed = view.sides.filter(({ cards }, seat) => cards !== before?.sides[seat]?.cards);
    const fault = changed.map(({ cards }) => whatIsWrongWith(cards)).find(Boolean) ?? whatIsMisplaced(view);
    if (fault) return refuse(fault);
    const named = (events as DuelEvent[]).flatMap((event) => (isHappening(event) ? event.cards : []));
    const stranger = named.find((copy) => !isListed(view, copy));
    return stranger ? refuse(`it names a card, ${stranger.card}, that is not in the match.`) : view;
  },
};
