import * as z from 'zod';
import { diff } from '../../engine/patch';
import { refuse } from '../../engine/refusal';
import { describeIssues } from '../../formats/issues';
import { isRecord } from '../../formats/read-file';
import type { MatchReview } from '../../formats/read-match';
import { sideOf, type Zoning } from '../board';
import type { Copy } from '../copy';
import { type CardEvent, type Happening, HAPPENINGS } from '../events';
import type { CardView } from '../view';
import { eventsIn } from './schemas';

type FacesIn<View extends CardView> = View['sides'][number]['cards'];

/** What a game says of the views in its match files. */
export interface ViewChecks<View extends CardView> {
  game: string;
  zoning: Pick<Zoning<string, Copy>, 'zones' | 'isFaceUp'>;
  faces: z.ZodType<FacesIn<View>>;
  viewWith(faces: z.ZodType<FacesIn<View>>): z.ZodType<View>;
  /** The cards that it names outside the zones. */
  namedIn(view: View): Copy[];
  /** What else is wrong with how its cards lie. It ends a sentence. */
  whatIsAmiss(view: View): string | undefined;
}

const isListed = (view: CardView, { seat, card }: Copy) =>
  card === null || Object.hasOwn(sideOf(view, seat).cards, card);

/** What a schema cannot see: whether the cards of a view agree with one another. It ends a sentence. */
export function whatIsMisplaced<View extends CardView>(checks: ViewChecks<View>, view: View): string | undefined {
  const all = view.sides.flatMap(({ zones }) =>
    Object.entries(zones).flatMap(([zone, cards]) => cards.map((laid) => ({ zone, laid }))),
  );
  const named = [...checks.namedIn(view), ...(view.prompt?.about ? [view.prompt.about] : [])];
  const shown = all.filter(({ zone, laid }) => view.viewer === 'everyone' || checks.zoning.isFaceUp(zone, laid));
  if (new Set(all.map(({ laid }) => laid.id)).size < all.length) return 'two cards have the same id.';
  if ([...shown.map(({ laid }) => laid), ...named].some(({ card }) => card === null))
    return 'a card that should be shown has no face.';
  const stranger = [...all.map(({ laid }) => laid), ...named].find((copy) => !isListed(view, copy));
  return stranger ? `the card ${stranger.card} is not in its side’s list.` : checks.whatIsAmiss(view);
}

const isHappening = (event: CardEvent): event is Happening => HAPPENINGS.some((type) => type === event.type);

export function cardReview<View extends CardView>(checks: ViewChecks<View>): MatchReview<View> {
  const eventsSchema = z.object({ events: eventsIn(checks.zoning.zones) });
  // The faces are most of a view and seldom change, so they are checked apart.
  const boardSchema = checks.viewWith(z.custom<FacesIn<View>>(isRecord, 'expected the cards by number'));

  function whatIsWrongWith(faces: unknown): string | undefined {
    const { data, error } = checks.faces.safeParse(faces);
    if (error) return describeIssues(error);
    // A replay shows the file's own cards, to which no schema has given its defaults.
    return diff(faces, data).length > 0 ? 'a card is not written out in full.' : undefined;
  }

  return {
    game: checks.game,
    seatsIn: ({ sides }) => sides.length,
    checkStep(before, after, events) {
      const error = boardSchema.safeParse(after).error ?? eventsSchema.safeParse({ events }).error;
      if (error) return refuse(describeIssues(error));
      const view = after as View;
      const changed = view.sides.filter(({ cards }, seat) => cards !== before?.sides[seat]?.cards);
      const fault = changed.map(({ cards }) => whatIsWrongWith(cards)).find(Boolean) ?? whatIsMisplaced(checks, view);
      if (fault) return refuse(fault);
      const named = (events as CardEvent[]).flatMap((event) => (isHappening(event) ? event.cards : []));
      const stranger = named.find((copy) => !isListed(view, copy));
      return stranger ? refuse(`it names a card, ${stranger.card}, that is not in the match.`) : view;
    },
  };
}
